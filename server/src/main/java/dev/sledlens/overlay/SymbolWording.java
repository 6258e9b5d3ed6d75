package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.Cause;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteKind;
import dev.sledlens.model.TracedSymbol;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import dev.sledlens.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words for a mechanism whose tracers name functions by symbol. */
final class SymbolWording extends MechanismWording {
    private static final String NO_ATTRIBUTE = "Other functions of its file have sites. Look for ";

    static final SymbolWording PATCHABLE = new SymbolWording(
            "patchable",
            SymbolWording::nops,
            withoutFlag("-fpatchable-function-entry"),
            new Reason(
                    "probably excluded by an attribute",
                    NO_ATTRIBUTE + "`patchable_function_entry(0)` on it. If the file is compiled without"
                            + " `-fpatchable-function-entry`, give it that attribute with a count."));

    static final SymbolWording MCOUNT = new SymbolWording(
            "mcount",
            functions -> Words.count(siteCount(functions, SiteKind.ENTRY), "site"),
            withoutFlag("-pg"),
            new Reason("probably marked no_instrument_function", NO_ATTRIBUTE + "`no_instrument_function` on it."));

    static final SymbolWording INSTRUMENT_FUNCTIONS = new SymbolWording(
            "instrument-functions",
            functions -> siteCount(functions, SiteKind.ENTRY) + " enter" + DOT + siteCount(functions, SiteKind.EXIT)
                    + " exit",
            withoutFlag("-finstrument-functions"),
            new Reason(
                    "probably excluded by an attribute or a list",
                    NO_ATTRIBUTE
                            + "`no_instrument_function` on it, or for `-finstrument-functions-exclude-` in its flags."));

    static final SymbolWording FTRACE = new SymbolWording(
            "ftrace",
            functions -> "",
            new Reason(
                    "probably compiled without ftrace",
                    "No function of its file has a site. Look for `CFLAGS_REMOVE` or `ccflags-remove` in its Makefile."),
            new Reason(
                    "probably marked notrace",
                    NO_ATTRIBUTE + "`notrace` on it, or for `noinstr` or `inline`, which include that."));

    private static final Reason OVERRIDDEN = new Reason(
            "probably overridden by another definition",
            "Its code is in the binary, but has no symbol. A weak function loses it to a definition in another file,"
                    + " and a static one to `strip -x`.");

    private static final Reason NAKED = new Reason(
            "marked naked", "The compiler adds no call to a `naked` function. Trace a function that calls it.");

    static final SymbolWording UPROBE = new SymbolWording("uprobe", functions -> "", OVERRIDDEN, OVERRIDDEN);

    private final Function<List<Present>, String> counts;
    private final Reason unitWithoutSites;
    private final Reason passedOver;

    private SymbolWording(
            String name, Function<List<Present>, String> counts, Reason unitWithoutSites, Reason passedOver) {
        super(name, "site");
        this.counts = counts;
        this.unitWithoutSites = unitWithoutSites;
        this.passedOver = passedOver;
    }

    @Override
    String counts(List<Present> functions) {
        return counts.apply(functions);
    }

    @Override
    Reason reason(Absent absent, Attributes.@Nullable Mode declared, Language language) {
        return switch (absent.cause().fate()) {
            case EMITTED ->
                absent.cause() != Cause.PASSED_OVER
                        ? unitWithoutSites
                        : declared == Attributes.Mode.NAKED && isCalledFromPrologue() ? NAKED : passedOver;
            case INLINED -> Reason.inlined(absent, language == Language.RUST ? "`#[inline(never)]`" : "`noinline`");
            case DROPPED -> absent.cause() == Cause.OVERRIDDEN ? OVERRIDDEN : Reason.dropped(absent);
        };
    }

    private boolean isCalledFromPrologue() {
        return equals(MCOUNT) || equals(INSTRUMENT_FUNCTIONS) || equals(FTRACE);
    }

    private static Reason withoutFlag(String flag) {
        return new Reason(
                "probably compiled without " + flag,
                "No function of its unit has a site. Compile the file with `" + flag + "`.");
    }

    private static int siteCount(List<Present> functions, SiteKind kind) {
        int count = 0;
        for (Present function : functions) {
            for (Site site : function.sites()) {
                count += site.kind() == kind ? 1 : 0;
            }
        }
        return count;
    }

    /** Empty where they are not counted, or differ among the functions. */
    private static String nops(List<Present> functions) {
        Set<String> texts = new HashSet<>();
        for (Present function : functions) {
            TracedSymbol.Nops nops = Objects.requireNonNull(function.symbol()).nops();
            texts.add(
                    nops == null
                            ? ""
                            : Words.count(nops.atEntry(), "nop") + " at entry"
                                    + (nops.before() > 0 ? DOT + nops.before() + " before" : ""));
        }
        return texts.size() == 1 ? texts.iterator().next() : "";
    }
}
