package dev.sledlens.xray;

import static dev.sledlens.xray.Fixtures.binary;
import static dev.sledlens.xray.Fixtures.table;
import static dev.sledlens.xray.Fixtures.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SiteKind;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SledSectionTest {
    private static final int SH_OFFSET = 24;
    private static final int SH_SIZE = 32;

    @ParameterizedTest
    @CsvSource({
        "clang10-lld-pie, clang10-lld-pie",
        "clang10-bfd-pie, clang10-bfd-pie",
        "clang14-lld-pie, clang14-lld-pie",
        "clang14-bfd, clang14-bfd",
        "clang22, clang22",
        "clang22.section, clang22",
        "icf-gold, icf-gold",
        "icf-far, icf-far",
        "icf-mold, icf-mold"
    })
    void readsWhatLlvmXrayExtracts(String name, String answer) throws IOException {
        String expected = Fixtures.text("versions/" + answer + ".yaml");
        assertThat(yaml(table(name))).isEqualTo(expected.replaceAll("function-name: \\w+", "function-name: ''"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"typed", "mips", "armv7", "macho"})
    void findsTheSymbolsAddressesWhereLlvmXrayFails(String name) throws IOException {
        List<Long> symbols = TestData.lines("versions/" + name + ".nm").stream()
                .map(line -> Long.parseLong(line.split(" ", -1)[0], 16))
                .toList();
        SledTable table = table(name);
        assertThat(IntStream.range(0, table.functionCount()).mapToObj(table::functionAddress))
                .containsExactlyElementsOf(symbols);
        for (int function = 0; function < symbols.size() - 1; function++) {
            assertThat(table.address(table.endSled(function) - 1))
                    .isStrictlyBetween(symbols.get(function), symbols.get(function + 1));
        }
    }

    @Test
    void readsTypedEvents() throws IOException {
        SledTable table = table("typed");
        assertThat(IntStream.range(table.firstSled(4), table.endSled(4)).mapToObj(table::kind))
                .containsExactly(SiteKind.ENTRY, SiteKind.CUSTOM_EVENT, SiteKind.TYPED_EVENT, SiteKind.EXIT);
        assertThat(yaml(table)).containsOnlyOnce("kind: typed-event,");
    }

    @ParameterizedTest
    @CsvSource({"sleds.o, 1", "sleds.a, 2"})
    void readsEverySectionOfAnObjectOrArchive(String name, int copies) throws IOException {
        SledTable linked = Fixtures.map(Fixtures.text("versions/clang22.yaml")).table();
        SledTable table = table(name);
        assertThat(table.functionCount()).isEqualTo(copies * linked.functionCount());
        assertThat(table.sledCount()).isEqualTo(copies * linked.sledCount());
        for (int function = 0; function < linked.functionCount(); function++) {
            int last = linked.endSled(function) - 1;
            assertThat(table.address(last) - table.functionAddress(function))
                    .isEqualTo(linked.address(last) - linked.functionAddress(function));
        }
    }

    @Test
    void tellsAStrippedTableFromAPresentOne() throws IOException {
        assertThat(SledSection.isPresent(binary("clang22"))).isTrue();
        assertThat(SledSection.isStripped(binary("clang22"))).isFalse();
        assertThat(SledSection.isPresent(binary("clang22.debug"))).isFalse();
        assertThat(SledSection.isStripped(binary("clang22.debug"))).isTrue();
        assertThat(table("clang22.debug").sledCount()).isZero();
    }

    @Test
    void refusesATableCopiedWithoutItsRelocations() {
        assertThatThrownBy(() -> table("without-relocations"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("without-relocations: xray_instr_map", "copied without the relocations");
    }

    @Test
    void refusesATableOfTheWrongSize() {
        assertThatThrownBy(() -> readChanged((file, header) -> file.putLong(header + SH_SIZE, 70)))
                .hasMessage("app: xray_instr_map, offset 0x40: the sled table's size, 70 bytes, is not a multiple of"
                        + " an entry's 32");
    }

    @ParameterizedTest
    @CsvSource({"16, kind 9", "18, version 9"})
    void refusesAnUnknownKindOrVersion(int field, String message) {
        assertThatThrownBy(() -> readChanged(
                        (file, header) -> file.put((int) file.getLong(header + SH_OFFSET) + 32 + field, (byte) 9)))
                .hasMessageStartingWith("app: xray_instr_map, offset 0x20: unknown sled " + message);
    }

    @Test
    void canBeCancelled() {
        Progress cancelled = (done, total) -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> SledSection.read(binary("clang22"), cancelled))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aDroppedFunctionSharesItsIdWithTheNext() {
        SledTable.Builder builder = new SledTable.Builder(0);
        for (long function : new long[] {0x10, 0, 0x20, 0x30}) {
            builder.add(function, function, SiteKind.ENTRY, false, 0);
        }
        SledTable table = builder.build();
        assertThat(IntStream.range(0, 4).map(table::id)).containsExactly(1, 2, 2, 3);
        assertThat(table.functionAddress(table.functionWithId(2))).isEqualTo(0x20);
        assertThat(table.functionWithId(4)).isEqualTo(-1);
    }

    /** The change gets the file, and the offset of the table's section header. */
    private static void readChanged(ObjIntConsumer<ByteBuffer> change) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Fixtures.bytes("versions/clang22")).order(ByteOrder.LITTLE_ENDIAN);
        long address = binary("clang22").sections(SledSection.NAME).get(0).address();
        int header = (int) file.getLong(0x28);
        while (file.getLong(header + 16) != address) {
            header += 64;
        }
        change.accept(file, header);
        BinaryFile changed = BinaryFiles.open(ByteSource.of("app", file.array()));
        SledSection.read(changed, Progress.NONE);
    }
}
