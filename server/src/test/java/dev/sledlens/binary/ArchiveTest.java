package dev.sledlens.binary;

import static dev.sledlens.binary.Containers.open;
import static dev.sledlens.binary.Containers.sleds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.text.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
    @ParameterizedTest
    @ValueSource(strings = {"gnu.a", "gnu64.a", "bsd.a", "thin.a"})
    void readsEveryMemberInOneAddressSpace(String name) {
        BinaryFile archive = open("elf/" + name);
        Path path = Containers.path("elf/" + name);
        List<String> inObjects = new ArrayList<>(sleds(open("elf/main.o")));
        inObjects.addAll(sleds(open("elf/scale-with-a-long-name.o")));
        List<String> inMembers = new ArrayList<>();
        archive.members().forEach(member -> inMembers.addAll(sleds(member)));

        assertThat(archive.members())
                .extracting(BinaryFile::name)
                .containsExactly(path + "(main.o)", path + "(scale-with-a-long-name.o)");
        assertThat(sleds(archive)).isEqualTo(inMembers).isEqualTo(inObjects);
        assertThat(archive.problems()).isEmpty();
        SymbolTable symbols = archive.symbols();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            assertThat(symbols.startingAt(symbols.address(symbol))).containsExactly(symbol);
        }
    }

    @Test
    void aMemberThatCannotBeUsedCostsOnlyItself() {
        BinaryFile archive = open("elf/mixed.a");

        assertThat(sleds(archive)).isEqualTo(sleds(open("elf/main.o")));
        assertThat(archive.problems()).hasSize(2);
        assertThat(archive.problems().get(0).text()).contains("mixed.a(bitcode.o): is LLVM bitcode");
        assertThat(archive.problems().get(1).text()).contains("mixed.a(arm.o): is built for another target");
    }

    @Test
    void namesTheMissingMemberOfAThinArchive(@TempDir Path folder) throws IOException {
        Files.copy(Containers.path("elf/main.o"), folder.resolve("main.o"));
        BinaryFile archive = open(Files.copy(Containers.path("elf/thin.a"), folder.resolve("thin.a")));

        assertThat(archive.problems())
                .map(Fault::text)
                .containsExactly(folder.resolve("scale-with-a-long-name.o") + ": no such file");
    }
}
