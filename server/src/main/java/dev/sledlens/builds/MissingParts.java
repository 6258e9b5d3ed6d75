package dev.sledlens.builds;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.compileflags.UnitFlags;
import dev.sledlens.compileflags.XRayFlags;
import dev.sledlens.program.Program;
import dev.sledlens.program.UnitFlagsReader;
import dev.sledlens.text.Fault;
import dev.sledlens.xray.SledSection;
import dev.sledlens.xray.XRayRuntime;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why a binary has no sled table, no runtime or no debug information, from what it does have. */
final class MissingParts {
    private static final int MAX_UNITS = 64;
    private static final String NO_TABLE = "no sled table";
    private static final String LOWER_THRESHOLD = "-fxray-instruction-threshold=1";
    private static final String RUST_LINK_FLAGS = "-C linker=clang -C link-arg=-fxray-instrument";

    private MissingParts() {}

    /** For a binary in which no function has sleds. */
    static Fault sledTable(Program program) {
        Path map = program.source().map();
        if (map != null) {
            return new Fault(map, "the map has no sleds", "");
        }
        return SledSection.isStripped(program.binary())
                ? new Fault(
                        program.path(),
                        "is a debug file, whose sled table has no contents",
                        "use the binary itself, or give it the output of llvm-xray extract as its map")
                : whyNoSleds(program);
    }

    private static Fault whyNoSleds(Program program) {
        Path file = program.path();
        if (isRust(program)) {
            return new Fault(
                    file,
                    NO_TABLE,
                    "build with RUSTC_BOOTSTRAP=1 RUSTFLAGS='-Z instrument-xray=always " + RUST_LINK_FLAGS + "'");
        }
        List<UnitFlags> known = knownFlags(program);
        List<UnitFlags> asked =
                known.stream().filter(flags -> flags.xray().instrument()).toList();
        if (!asked.isEmpty()) {
            return whyNoneChosen(file, asked.get(0).xray());
        }
        if (!hasRuntime(program)) {
            return new Fault(
                    file,
                    NO_TABLE + " (xray_instr_map)",
                    "build with -fxray-instrument, and add " + LOWER_THRESHOLD + " if all functions are small"
                            + (program.hasSites() ? "" : "; with GCC, build with -pg or set uprobeLenses"));
        }
        return known.isEmpty()
                ? new Fault(
                        file,
                        NO_TABLE + ": probably every function is under the instruction threshold",
                        "compile with " + LOWER_THRESHOLD
                                + ", and check that -fxray-instrument is not given to the linker alone")
                : new Fault(file, NO_TABLE + ": probably only the link had -fxray-instrument", "compile with it too");
    }

    private static Fault whyNoneChosen(Path file, XRayFlags flags) {
        if (!flags.functionSleds()) {
            return new Fault(
                    file, NO_TABLE + ": -fxray-instrumentation-bundle turns the sleds off", "add function to it");
        }
        List<String> causes = new ArrayList<>();
        if (flags.threshold() > 1) {
            causes.add("under the instruction threshold");
        }
        if (flags.groups() > 1) {
            causes.add("outside the selected function group");
        }
        if (!flags.lists().isEmpty() || causes.isEmpty()) {
            causes.add("excluded by a list or an attribute");
        }
        return new Fault(
                file,
                NO_TABLE + ": probably every function is " + String.join(" or ", causes),
                flags.threshold() > 1 ? "compile with " + LOWER_THRESHOLD : "mark one xray_always_instrument");
    }

    /** Null unless it is a program with sleds that can write no log. One without a C library has a tracer of its own. */
    static @Nullable Fault runtime(Program program) {
        BinaryFile binary = program.binary();
        boolean needsOne = program.isLinked()
                && !program.isLibrary()
                && binary.format() == BinaryFile.Format.ELF
                && binary.section(".interp") != null
                && SledSection.isPresent(binary)
                && !SledSection.isStripped(binary);
        if (!needsOne || XRayRuntime.hasStartupHook(binary) || hasRuntime(program)) {
            return null;
        }
        return new Fault(
                program.path(),
                "has sleds but no XRay runtime, so it writes no log",
                isRust(program) ? "add " + RUST_LINK_FLAGS + " to RUSTFLAGS" : "link it with clang -fxray-instrument");
    }

    static Fault debugInformation(Program program) {
        String cause = "no debug information, so there are no lines to put lenses on";
        if (program.lacksDebugFile()) {
            return new Fault(program.path(), cause, "");
        }
        String cure = isRust(program)
                ? "set debug = true and strip = false in Cargo's profile"
                : isStripped(program) ? "it is stripped: use the unstripped file" : "build with -g";
        return new Fault(program.path(), cause, cure + ", or add the folder of its debug file to debugDirectories");
    }

    /** Whether clang's driver linked XRay's runtime into it, which it does for -fxray-instrument alone. */
    private static boolean hasRuntime(Program program) {
        return program.files().orElse(() -> XRayRuntime.isIn(program.binary()), false);
    }

    /** Stripping only the debug information takes the symbols that name source files too. */
    private static boolean isStripped(Program program) {
        if (program.binary().format() != BinaryFile.Format.ELF || !program.isLinked()) {
            return false;
        }
        SymbolTable symbols = program.files().symbols();
        int[] locals =
                IntStream.range(0, symbols.count()).filter(symbols::isLocal).toArray();
        return program.binary().section(".symtab") == null
                || (locals.length > 0 && Arrays.stream(locals).allMatch(symbol -> symbols.file(symbol) == null));
    }

    private static boolean isRust(Program program) {
        return program.files().orElse(() -> isRust(program.binary()), false);
    }

    static boolean isRust(BinaryFile file) {
        return file.sections(".comment").stream().anyMatch(tools -> tools.holds("rustc version"));
    }

    private static List<UnitFlags> knownFlags(Program program) {
        UnitFlagsReader reader = new UnitFlagsReader(program);
        return program.debug().units().stream()
                .limit(MAX_UNITS)
                .flatMap(unit -> Stream.ofNullable(reader.of(unit)))
                .filter(flags -> flags.source().ofThisBuild())
                .toList();
    }
}
