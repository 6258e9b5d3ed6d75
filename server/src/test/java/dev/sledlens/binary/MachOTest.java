package dev.sledlens.binary;

import static dev.sledlens.binary.Containers.all;
import static dev.sledlens.binary.Containers.functions;
import static dev.sledlens.binary.Containers.open;
import static dev.sledlens.binary.Containers.section;
import static dev.sledlens.binary.Containers.sleds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.binary.BinaryFile.Kind;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.testing.TestData;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachOTest {
    private static final String DSYM = "/app.dSYM/Contents/Resources/DWARF/app";

    @ParameterizedTest
    @ValueSource(strings = {"x86_64/app", "arm64/app", "x86_64/libapp.dylib", "arm64/libapp.dylib"})
    void symbolsAndDebugMapAreThoseOfDsymutil(String name) {
        BinaryFile file = open("macho/" + name);
        List<String> expected = TestData.lines("containers/macho/" + name + ".map");
        List<String> mapped = new ArrayList<>();
        for (LinkedObject object : file.debugMap()) {
            describe(object.functions()).forEach(line -> mapped.add(object.path() + " " + line));
        }

        assertThat(mapped).containsExactlyInAnyOrderElementsOf(expected);
        // Without sizes in the format, a function includes the padding after it.
        SymbolTable symbols = file.symbols();
        assertThat(symbols.count()).isEqualTo(expected.size());
        for (String line : expected) {
            List<String> fields = List.of(line.split(" "));
            long size = Long.decode(fields.get(3));
            int symbol = symbols.containing(Long.decode(fields.get(2)));
            assertThat(symbols.names().text(symbol)).isEqualTo(fields.get(1));
            assertThat(symbols.size(symbol)).isBetween(size, size + 15);
            assertThat(symbols.isLocal(symbol)).isEqualTo(fields.get(1).equals("clamp"));
        }
    }

    private static List<String> describe(SymbolTable symbols) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < symbols.count(); i++) {
            lines.add(String.format("%s 0x%X 0x%X", symbols.names().text(i), symbols.address(i), symbols.size(i)));
        }
        return lines;
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "arm64"})
    void aStrippedFunctionDoesNotTakeItsNeighboursName(String arch) {
        List<String> exported = new ArrayList<>(functions(open("macho/" + arch + "/app")));
        exported.removeIf(line -> line.endsWith(" clamp"));

        assertThat(functions(open("macho/" + arch + "/app.stripped"))).containsExactlyInAnyOrderElementsOf(exported);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "arm64"})
    void theSledsOfObjectsAreThoseOfTheProgram(String arch) {
        List<String> inObjects = new ArrayList<>(sleds(open("macho/" + arch + "/obj/main.o")));
        inObjects.addAll(sleds(open("macho/" + arch + "/libscale.a")));

        assertThat(inObjects).hasSizeGreaterThan(12).hasSameElementsAs(sleds(open("macho/" + arch + "/app")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64", "arm64"})
    void aDsymHasTheSymbolsAndDebugSectionsButNoCode(String arch) {
        BinaryFile dsym = open("macho/" + arch + DSYM);

        assertThat(dsym.buildId())
                .isEqualTo(
                        TestData.lines("containers/macho/" + arch + "/app.id").get(0));
        assertThat(functions(dsym)).containsExactlyInAnyOrderElementsOf(functions(open("macho/" + arch + "/app")));
        assertThat(section(dsym, "__text").hasBytes()).isFalse();
        assertThat(section(dsym, "xray_instr_map").hasBytes()).isFalse();
        assertThat(section(dsym, ".debug_str_offsets").hasBytes()).isTrue();
        assertThat(section(dsym, ".debug_str").bytes().size()).isPositive();
        assertThat(all(section(dsym, ".debug_str").bytes())).asString().contains("\0fallback\0");
    }

    @ParameterizedTest
    @CsvSource({"/app,EXECUTABLE", DSYM + ",EXECUTABLE", "/libapp.dylib,LIBRARY", "/obj/main.o,OBJECT"})
    void tellsWhatAFileIsFor(String name, Kind kind) {
        BinaryFile file = open("macho/arm64" + name);

        assertThat(file.kind()).isEqualTo(kind);
        assertThat(file.architecture()).isEqualTo("aarch64");
        assertThat(file.mentionsSymbol("total")).isTrue();
        assertThat(file.mentionsSymbol("otal")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"universal,x86_64,app", "universal,arm64,app", "universal.a,arm64,libscale.a"})
    void opensASliceOfAUniversalFile(String name, String arch, String thin) {
        BinaryFile slice = BinaryFiles.open(FileSet.borrow(Containers.path("macho/" + name)), arch);

        assertThat(slice.architectures()).containsExactly("x86_64", "aarch64");
        assertThat(functions(slice)).isEqualTo(functions(open("macho/" + arch + "/" + thin)));
        assertThat(sleds(slice)).isEqualTo(sleds(open("macho/" + arch + "/" + thin)));
    }

    @Test
    void choosesASliceOrNamesThoseThereAre() {
        ByteSource universal = FileSet.borrow(Containers.path("macho/universal"));
        boolean intel = List.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

        assertThat(BinaryFiles.open(universal).architecture()).isEqualTo(intel ? "x86_64" : "aarch64");
        assertThatThrownBy(() -> BinaryFiles.open(universal, "mips"))
                .hasMessageEndingWith("universal: is built for x86_64 and aarch64, not for mips");
    }
}
