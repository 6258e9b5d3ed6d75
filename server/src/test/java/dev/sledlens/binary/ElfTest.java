package dev.sledlens.binary;

import static dev.sledlens.binary.Containers.all;
import static dev.sledlens.binary.Containers.expectedFunctions;
import static dev.sledlens.binary.Containers.functions;
import static dev.sledlens.binary.Containers.open;
import static dev.sledlens.binary.Containers.section;
import static dev.sledlens.binary.Containers.sleds;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ElfTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "x86_64",
                "aarch64",
                "arm",
                "ppc64le",
                "mips",
                "mipsel",
                "mips64",
                "mips64el",
                "riscv32",
                "riscv64",
                "loongarch64",
                "s390x",
                "hexagon",
                "x86_64-crel",
                "riscv32-crel",
                "x86_64-dwarf64",
                "mips-zlib",
                "aarch64-zstd"
            })
    void anObjectReadsAsLldLinksIt(String target) {
        BinaryFile object = open("targets/" + target + ".o");
        BinaryFile linked = open("targets/" + target);

        assertThat(object.architecture()).isEqualTo(target.replaceAll("-.*", ""));
        assertThat(functions(object)).containsExactlyInAnyOrderElementsOf(expectedFunctions("targets/" + target));
        assertThat(functions(linked)).containsAll(expectedFunctions("targets/" + target));
        assertThat(sleds(object)).hasSizeGreaterThanOrEqualTo(8).isEqualTo(sleds(linked));
        assertSameDebugSections(object, linked);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "zstd", "zlib-gnu"})
    void compressedSectionsReadAsPlainOnes(String method) {
        assertSameDebugSections(open("elf/app." + method), open("elf/app"));
    }

    private static void assertSameDebugSections(BinaryFile actual, BinaryFile expected) {
        List<Section> sections = expected.sections().stream()
                .filter(section -> section.name().startsWith(".debug_"))
                .toList();
        assertThat(sections).hasSizeGreaterThan(4);
        for (Section section : sections) {
            assertThat(all(section(actual, section.name()).bytes()))
                    .as(section.name())
                    .isEqualTo(all(section.bytes()));
        }
    }

    @ParameterizedTest
    @CsvSource({"app,EXECUTABLE", "libapp.so,LIBRARY", "libapp.so.debug,LIBRARY", "main.o,OBJECT", "gnu.a,OBJECT"})
    void tellsWhatAFileIsFor(String name, BinaryFile.Kind kind) {
        assertThat(open("elf/" + name).kind()).isEqualTo(kind);
    }

    @Test
    void readsTheBuildId() {
        assertThat(open("elf/app").buildId())
                .isEqualTo(TestData.lines("containers/elf/app.id").get(0));
        assertThat(open("elf/libapp.so").buildId()).isNull();
    }

    @Test
    void aDebugFileHasSymbolsAndSectionsWithoutBytes() {
        BinaryFile debug = open("elf/app.debug");
        Section table = section(debug, "xray_instr_map");

        assertThat(table.hasBytes()).isFalse();
        assertThat(table.bytes().size()).isZero();
        assertThat(table.size())
                .isEqualTo(section(open("elf/app"), "xray_instr_map").size());
        assertThat(functions(debug)).containsExactlyInAnyOrderElementsOf(expectedFunctions("elf/app"));
    }

    @Test
    void findsASymbolByAddressAndTellsStaticFunctionsApart() {
        SymbolTable symbols = open("elf/app").symbols();
        List<String> clamps = expectedFunctions("elf/app").stream()
                .filter(line -> line.endsWith(" clamp"))
                .toList();
        for (int i = 0; i < 2; i++) {
            long start = Long.parseLong(clamps.get(i).split(" ", -1)[0], 16);
            long end = start + Long.parseLong(clamps.get(i).split(" ", -1)[1], 16);
            int symbol = symbols.containing(end - 1);

            assertThat(symbols.startingAt(start)).containsExactly(symbol);
            assertThat(symbols.file(symbol)).isEqualTo(i == 0 ? "main.c" : "scale.c");
            assertThat(symbols.containing(end)).isEqualTo(-1);
        }
    }

    @Test
    void knowsWhichSymbolsAreMentioned() {
        assertThat(open("elf/main.o").mentionsSymbol("total")).isTrue();
        assertThat(open("elf/main.o").mentionsSymbol("otal")).isFalse();
        assertThat(open("elf/libapp.so.linked").mentionsSymbol("scale")).isTrue();
    }

    /** Nothing in the file bounds the size of such a section. */
    @ParameterizedTest
    @ValueSource(longs = {-24, 24L << 30})
    void findsNoSymbolsInATableWithoutBytes(long size) throws IOException {
        byte[] bytes = Files.readAllBytes(TestData.path("workspace/libplugin.so"));
        ByteBuffer edit = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int dynsym = (int) edit.getLong(40) + 64; // e_shoff, and the first section after the null one
        edit.putInt(dynsym + 4, ElfSectionHeader.SHT_NOBITS).putLong(dynsym + 32, size);
        BinaryFile library = BinaryFiles.open(ByteSource.of("library", bytes));

        // The one relocation of .data is against a symbol.
        assertThat(library.dynamicRelocations(section(library, ".data"))).isEmpty();
    }

    @Test
    void readsASectionOfThreeGigabytesThatStartsBeyondFour(@TempDir Path folder) throws IOException {
        long start = 5L << 30;
        long size = 3L << 30;
        BinaryFile small = open("elf/app");
        byte[] bytes = Files.readAllBytes(Containers.path("elf/app"));
        ByteBuffer edit = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int headers = (int) edit.getLong(40); // e_shoff
        int header = headers + 64 * (1 + small.sections().indexOf(section(small, ".debug_str")));
        edit.putLong(header + 24, start).putLong(header + 32, size).putLong(40, start + size);
        Path file = folder.resolve("huge");
        try (FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE, SPARSE)) {
            channel.write(edit, 0);
            channel.write(ByteBuffer.wrap("last\0".getBytes(StandardCharsets.UTF_8)), start + size - 5);
            channel.write(ByteBuffer.wrap(Arrays.copyOfRange(bytes, headers, bytes.length)), start + size);
        }

        BinaryFile huge = open(file);
        Cursor strings = new Cursor(section(huge, ".debug_str").bytes(), huge.order());

        assertThat(strings.seek(size - 5).string()).isEqualTo("last");
        assertThat(strings.remaining()).isZero();
        assertThat(functions(huge)).containsExactlyInAnyOrderElementsOf(expectedFunctions("elf/app"));
    }
}
