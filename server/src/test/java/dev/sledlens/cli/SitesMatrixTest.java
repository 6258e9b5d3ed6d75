package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds testdata/mechanisms/jobs.c with each compiler, flag and linker, and compares every site with binutils. */
@Tag("toolchain")
class SitesMatrixTest {
    private static final String ARM = "aarch64-linux-gnu-";
    private static final String SOURCES = TestData.path("mechanisms") + "/";

    private static final List<String> COMMON_FLAGS = List.of(
            "-fpatchable-function-entry=7,2",
            "-fpatchable-function-entry=5 PROTECTION -ffunction-sections",
            "-pg -finstrument-functions",
            "-pg -finstrument-functions -fno-plt PROTECTION");

    @TempDir
    Path folder;

    static Stream<Arguments> builds() {
        Map<String, List<String>> ownFlags = Map.of(
                "gcc",
                List.of("-pg -mfentry", "-pg -mfentry -mrecord-mcount"),
                "clang",
                List.of("-pg -mfentry", "-finstrument-functions-after-inlining -Os"),
                ARM + "gcc",
                List.of(),
                "clang --target=aarch64-linux-gnu",
                List.of("-finstrument-function-entry-bare"));
        return ownFlags.keySet().stream().sorted().flatMap(compiler -> Stream.concat(
                        COMMON_FLAGS.stream(), ownFlags.get(compiler).stream())
                .map(flags -> flags.replace(
                        "PROTECTION", isArm(compiler) ? "-mbranch-protection=standard" : "-fcf-protection"))
                .map(flags -> Arguments.of(compiler, flags)));
    }

    private static boolean isArm(String compiler) {
        return compiler.contains("aarch64");
    }

    @ParameterizedTest
    @MethodSource("builds")
    void everyWayToLinkAgreesWithBinutils(String compiler, String flags) throws IOException {
        String prefix = isArm(compiler) ? ARM : "";
        Shell.run(
                folder,
                """
                %1$s -O2 -fPIC -c %3$shooks.c %3$sdecoy.c
                %1$s -O2 -fPIC -fvisibility=hidden -g %2$s -c %3$sjobs.c
                ld.lld -shared hooks.o -o libhooks.so
                for linker in %4$sld.bfd %4$sld.gold ld.lld 'mold --no-fork'; do
                  link() { $linker -z notext -e main jobs.o decoy.o "${@:2}" -o "linked-$1-${linker// /}"; }
                  link pie -pie libhooks.so
                  # With --gc-sections gold drops the tables, since nothing refers to them.
                  link fixed libhooks.so $([[ $linker == *gold ]] || echo --gc-sections)
                  link static -static hooks.o
                  link library -shared
                done
                """
                        .formatted(compiler, flags, SOURCES, prefix));
        Binutils.dump(folder, "linked-* jobs.o", prefix);
        List<Path> binaries;
        try (Stream<Path> files = Files.list(folder)) {
            binaries = files.filter(file -> file.getFileName().toString().matches("linked-.*(?<!txt)|jobs.o"))
                    .toList();
        }
        assertThat(binaries).hasSize(17);
        for (Path binary : binaries) {
            Binutils binutils = new Binutils(binary);
            Set<String> expected = binutils.sites(true);
            expected.addAll(binutils.patchableEntries(flags.contains("7,2") ? 2 : 0));
            assertAgrees(binary, expected);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gcc -pg -finstrument-functions -no-pie -fno-pie -Wl,-z,ibtplt",
                "gcc -pg -static",
                "gcc -pg -mfentry -mrecord-mcount -mnop-mcount -no-pie -fno-pie",
                "clang -pg -finstrument-functions -fuse-ld=lld -Wl,-z,now"
            })
    void programsWithTheCLibraryAgreeWithBinutils(String command) throws IOException {
        assertAgrees(program(command), new Binutils(folder.resolve("jobs")).sites(false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-mfentry", "-fcf-protection"})
    void nopsInPlaceOfCallsAreFoundWithoutATable(String flag) throws IOException {
        Path program = program("gcc -pg -mnop-mcount -no-pie -fno-pie " + flag);
        Set<String> functions = Set.of("main", "scale.constprop.0", "check", "twice", "finish", "drain", "flush");
        assertAgrees(program, new Binutils(program).firstLongNops(functions));
    }

    private Path program(String command) {
        Shell.run(
                folder,
                "%s -O2 -g %sjobs.c -x c - -o jobs <<<'__attribute__((no_instrument_function)) void fail(int code) {}'"
                        .formatted(command, SOURCES));
        Binutils.dump(folder, "jobs", "");
        return folder.resolve("jobs");
    }

    private void assertAgrees(Path binary, Set<String> expected) {
        Call call = Call.in(folder, "sites", binary.toString(), "--json");
        Set<String> found = new TreeSet<>();
        boolean object = binary.toString().endsWith(".o");
        for (String row : call.columns("mechanism", "kind", object ? "offset" : "address", "symbol")) {
            String site = row.replace('\t', ' ');
            String unknownCall = site.replaceFirst("\\S+ \\S+", Binutils.ANY_CALL);
            found.add(expected.contains(site) || !expected.contains(unknownCall) ? site : unknownCall);
        }
        assertThat(call.errors()).isEmpty();
        assertThat(found)
                .as(binary.getFileName().toString())
                .hasSizeGreaterThan(3)
                .isEqualTo(expected);
    }
}
