package dev.sledlens.program;

import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.instrumentfunctions.ProfileHooks;
import dev.sledlens.kernel.FtraceSites;
import dev.sledlens.kernel.Tracepoints;
import dev.sledlens.mcount.McountSites;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.patchable.PatchableEntries;
import dev.sledlens.probes.StaticProbes;
import dev.sledlens.uprobe.Uprobes;
import dev.sledlens.xray.XRay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The mechanisms that Sledlens reads. */
public final class Mechanisms {
    private static final Mechanism XRAY = new XRay();
    private static final Mechanism UPROBES = new Uprobes();

    /** In the order in which a line shows them. */
    private static final List<Mechanism> ALL = List.of(
            XRAY,
            new StaticProbes(),
            new Tracepoints(),
            new FtraceSites(),
            new PatchableEntries(),
            new McountSites(),
            new ProfileHooks(),
            UPROBES);

    private Mechanisms() {}

    /** False for uprobes, which need nothing of the compiler. */
    public static boolean isCompiledIn(String mechanism) {
        return !mechanism.equals(Uprobes.NAME);
    }

    /** Whether a file has sites of any mechanism, by its headers. */
    public static boolean areIn(Path path, boolean uprobes) {
        try (FileSet files = FileSet.forGlance()) {
            return anyIsPresent(inUse(uprobes), BinaryFiles.open(files.open(path)));
        } catch (BadInputException | FileChangedException unusable) {
            return false;
        }
    }

    /**
     * XRay's sites come first, even if there are none. Damage to another mechanism's is only a problem, unless it leaves
     * the binary without any.
     */
    static List<MechanismSites> read(MechanismInput input, boolean uprobes) {
        List<MechanismSites> found = new ArrayList<>(List.of(XRAY.read(input)));
        List<Mechanism> others = inUse(uprobes);
        // The headers may miss what only the whole symbol table shows, such as a hook with hidden visibility.
        boolean tryAll = input.map() == null && !anyIsPresent(others, input.binary());
        others.remove(XRAY);
        BadInputException damage = null;
        for (Mechanism mechanism : others) {
            try {
                MechanismSites sites =
                        tryAll || isPresent(mechanism, input.binary()) ? mechanism.read(input.after(found)) : null;
                if (sites != null && !sites.isEmpty()) {
                    found.add(sites);
                    if (mechanism.isExclusive()) {
                        break;
                    }
                }
            } catch (BadInputException failure) {
                input.problems().accept(failure.fault());
                damage = damage == null && !tryAll ? failure : damage;
            }
        }
        if (damage != null && found.size() == 1 && found.get(0).isEmpty()) {
            throw damage;
        }
        return found;
    }

    /** The shell commands that trace a probe. */
    public static List<String> attachCommands(ProbeSite site, AttachTarget binary) {
        return ALL.stream()
                .flatMap(mechanism -> mechanism.attachCommands(site, binary).stream())
                .toList();
    }

    private static List<Mechanism> inUse(boolean uprobes) {
        List<Mechanism> mechanisms = new ArrayList<>(ALL);
        if (!uprobes) {
            mechanisms.remove(UPROBES);
        }
        return mechanisms;
    }

    private static boolean anyIsPresent(List<Mechanism> mechanisms, BinaryFile file) {
        for (Mechanism mechanism : mechanisms) {
            if (isPresent(mechanism, file)) {
                return true;
            }
        }
        return false;
    }

    /** A damaged symbol table is no sign of a mechanism. It is reported when names are read. */
    private static boolean isPresent(Mechanism mechanism, BinaryFile file) {
        try {
            return mechanism.isPresent(file);
        } catch (BadInputException damage) {
            return false;
        }
    }
}
