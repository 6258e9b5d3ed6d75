package dev.sledlens.binary;

import static dev.sledlens.binary.Containers.all;
import static dev.sledlens.binary.Containers.functions;
import static dev.sledlens.binary.Containers.open;
import static dev.sledlens.binary.Containers.section;
import static dev.sledlens.binary.Containers.sleds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("toolchain")
class ElfToolchainTest {
    @Test
    void theSymbolsOfARealProgramAreThoseOfReadelf(@TempDir Path folder) {
        Path program = Shell.realProgram();
        List<String> expected = Shell.run(
                        folder,
                        """
                        llvm-readelf --symbols '%s' | sed -n "/'.symtab'/,\\$p" |
                          awk '$4 ~ /FUNC/ && $7 != "UND" { printf "%%s %%016x %%s\\n", $2, $3, $8 }'
                        """
                                .formatted(program))
                .lines()
                .toList();
        List<String> actual = functions(open(program)).stream()
                .map(line -> line.replaceFirst(" [tT] ", " "))
                .toList();

        assertThat(expected).hasSizeGreaterThan(8000);
        assertThat(Set.copyOf(actual).containsAll(expected)).isTrue();
        assertThat(actual.size() - expected.size()).as("labels without a type").isBetween(0, 10);
    }

    @Test
    void readsAnObjectWithMoreSectionsThanItsHeaderCanCount(@TempDir Path folder) {
        Shell.run(
                folder,
                """
                seq 0 23999 | awk '{
                  print ".section .text.f" $1 ",\\"ax\\"; .type f" $1 ",@function; f" $1 ": nop; 1: ret; .size f" $1 ",2"
                  print ".section xray_instr_map,\\"a\\",@progbits,unique," $1 "; .quad 1b-., f" $1 "-., 0, 0"
                }' | llvm-mc -triple=x86_64-linux-gnu -filetype=obj -o many.o
                """);
        BinaryFile object = open(folder.resolve("many.o"));

        assertThat(object.sections().size()).isGreaterThan(72_000);
        assertThat(sleds(object))
                .isEqualTo(IntStream.range(0, 24_000)
                        .mapToObj(i -> "f" + i + "+1 in f" + i + "+0")
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "android"})
    void findsTheAddendsOfRelativeRelocations(String packing, @TempDir Path folder) {
        Map<Long, Long> expected = new HashMap<>();
        Shell.run(
                        folder,
                        """
                        echo 'f: nop; .section table,"aw"; .balign 8; .set i,0; .rept 20; .quad f+i*i; .set i,i+1; .endr
                              .quad elsewhere+1; .data; .quad f' | llvm-mc -triple=aarch64-linux-gnu -filetype=obj -o a.o
                        ld.lld -shared --pack-dyn-relocs=%s a.o -o a.so
                        llvm-readelf -r a.so | awk '/RELATIVE/ { print $1, $4 }'
                        """
                                .formatted(packing))
                .lines()
                .map(line -> line.split(" "))
                .forEach(pair -> expected.put(Long.parseLong(pair[0], 16), Long.parseLong(pair[1], 16)));
        BinaryFile library = open(folder.resolve("a.so"));
        Section table = section(library, "table");
        expected.keySet().removeIf(address -> !table.contains(address));

        assertThat(library.dynamicRelocations(table)).hasSize(20).isEqualTo(expected);
    }

    @Test
    void threadLocalVariablesDoNotCostAnObjectItsDebugInformation(@TempDir Path folder) {
        Shell.run(folder, "echo '_Thread_local int n; int f(void) { return n; }' | clang -g -xc -c - -o a.o");
        Section info = section(open(folder.resolve("a.o")), ".debug_info");

        assertThat(all(info.bytes())).hasSize((int) info.size());
    }
}
