package dev.sledlens.functions;

import dev.sledlens.compileflags.UnitFlags;
import dev.sledlens.compileflags.XRayFlags;
import dev.sledlens.model.CodeShape;
import dev.sledlens.model.FlagSource;
import dev.sledlens.model.SledDiagnosis;
import dev.sledlens.model.SledDiagnosis.Exclusion;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.UnusableDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Applies clang's rules to one function without sleds. In clang's order: the flag, the function's attributes, the
 * lists, the function group, and last the threshold, from which a loop exempts.
 */
final class SledRules {
    /** By so many instructions, an entry sled and a prologue make a function with sleds look larger. */
    private static final int SLED_INSTRUCTIONS = 4;

    private final String linkageName;
    private final SourceFile file;
    private final String includer;
    private final long size;
    private final @Nullable CodeShape code;
    private final UnitEvidence unit;

    SledRules(
            String linkageName,
            SourceFile file,
            SourceFile mainFile,
            long size,
            @Nullable CodeShape code,
            UnitEvidence unit) {
        this.linkageName = linkageName;
        this.file = file;
        this.includer = mainFile.name().equals(file.name()) ? "" : mainFile.name();
        this.size = size;
        this.code = code;
        this.unit = unit;
    }

    /** Null if the binary contradicts the flags, as when a compilation database is that of another configuration. */
    @Nullable
    SledDiagnosis byFlags(UnitFlags flags) {
        XRayFlags xray = flags.xray();
        if (contradicts(xray)) {
            return null;
        }
        List<Exclusion> found = new ArrayList<>();
        UnitFlags.Listing listing = flags.neverListing(linkageName, file);
        addIf(!xray.instrument(), Exclusion.NO_FLAG, found);
        addIf(!xray.functionSleds(), Exclusion.BUNDLE, found);
        addIf(listing != null, Exclusion.NEVER_LIST, found);
        addIf(!xray.selects(linkageName), Exclusion.FUNCTION_GROUP, found);
        if (found.isEmpty()) {
            return byElimination(flags);
        }
        found.addAll(bySize(xray));
        boolean proved = flags.source().isReliable() && (listing == null || listing.sure());
        return new SledDiagnosis(
                found,
                proved,
                code,
                flags.source(),
                xray.threshold(),
                listing == null ? "" : listing.place(),
                null,
                includer);
    }

    /** LLVM does not count quite the instructions that the binary has, so only ruling out all else proves the threshold. */
    private @Nullable SledDiagnosis byElimination(UnitFlags flags) {
        FlagSource source = flags.source();
        List<Exclusion> found = bySize(flags.xray());
        boolean mayBeMarked = flags.mayHideAttribute(file);
        if (found.isEmpty() && source.database() != null && !(source.isReliable() && mayBeMarked)) {
            // These flags would have given it sleds, as when the user has changed them and not yet rebuilt.
            return null;
        }
        boolean inDoubt = !source.isReliable() || (source.database() != null && lacksSledsUnexplained(flags.xray()));
        boolean proved = !found.isEmpty() && code != null && !mayBeMarked && !inDoubt;
        addIf(inDoubt && source.database() != null && !unit.hasSites(), Exclusion.NO_FLAG, found);
        addIf(!proved, Exclusion.ATTRIBUTE_OR_LIST, found);
        return new SledDiagnosis(found, proved, code, source, flags.xray().threshold(), "", null, includer);
    }

    private List<Exclusion> bySize(XRayFlags xray) {
        List<Exclusion> found = new ArrayList<>();
        addIf(isUnder(xray.threshold()) && !hasLoop(), Exclusion.THRESHOLD, found);
        addIf(isUnder(xray.threshold()) && hasLoop() && xray.ignoreLoops(), Exclusion.IGNORED_LOOP, found);
        return found;
    }

    /** Without flags. {@code inOtherGroup} is asked only if the threshold does not explain it, since it reads symbols. */
    SledDiagnosis byEvidence(@Nullable UnusableDatabase database, Predicate<String> inOtherGroup) {
        boolean small = isUnder(XRayFlags.DEFAULT_THRESHOLD);
        boolean explained = small && !hasLoop() && !isAboveLoweredThreshold();
        boolean mayIgnoreLoops = small && hasLoop() && !isAboveLoweredThreshold() && !unit.countsLoops();
        List<Exclusion> likeliest = new ArrayList<>();
        addIf(!explained && inOtherGroup.test(linkageName), Exclusion.FUNCTION_GROUP, likeliest);
        addIf(!unit.hasSites() && (!explained || unit.hasEligibleLeftOut()), Exclusion.NO_FLAG, likeliest);
        addIf(explained, Exclusion.THRESHOLD, likeliest);
        addIf(!unit.hasSites(), Exclusion.NO_FLAG, likeliest);
        addIf(mayIgnoreLoops && unit.hasSites() && unit.loopsLeftOut() > 2, Exclusion.IGNORED_LOOP, likeliest);
        likeliest.add(Exclusion.ATTRIBUTE_OR_LIST);
        addIf(mayIgnoreLoops, Exclusion.IGNORED_LOOP, likeliest);
        addIf(!hasLoop() && (small || unit.loweredThreshold().isEmpty()), Exclusion.THRESHOLD, likeliest);
        return new SledDiagnosis(likeliest, false, code, null, XRayFlags.DEFAULT_THRESHOLD, "", database, includer);
    }

    private boolean contradicts(XRayFlags xray) {
        return (unit.hasSites() && !(xray.instrument() && xray.functionSleds()))
                || (xray.threshold() >= XRayFlags.DEFAULT_THRESHOLD
                        && unit.loweredThreshold().isPresent());
    }

    /** Whether these flags would have given sleds to a unit that has none at all. */
    private boolean lacksSledsUnexplained(XRayFlags xray) {
        boolean selective = !xray.lists().isEmpty()
                || xray.groups() > 1
                || xray.ignoreLoops()
                || xray.threshold() > XRayFlags.DEFAULT_THRESHOLD;
        return !unit.hasSites() && !selective && unit.hasEligibleLeftOut();
    }

    private boolean isUnder(int threshold) {
        return SledDiagnosis.isUnder(threshold, code, size);
    }

    private boolean hasLoop() {
        return code != null && code.hasLoop();
    }

    private boolean isAboveLoweredThreshold() {
        OptionalInt smallest = unit.loweredThreshold();
        return code != null && smallest.isPresent() && smallest.getAsInt() <= code.instructions() + SLED_INSTRUCTIONS;
    }

    private static void addIf(boolean applies, Exclusion exclusion, List<Exclusion> to) {
        if (applies && !to.contains(exclusion)) {
            to.add(exclusion);
        }
    }
}
