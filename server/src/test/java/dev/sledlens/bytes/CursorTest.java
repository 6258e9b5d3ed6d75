package dev.sledlens.bytes;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CursorTest {
    private static ByteSource hex(String digits) {
        return ByteSource.of("file", HexFormat.of().parseHex(digits));
    }

    @ParameterizedTest
    @CsvSource({
        "1, f1, f1",
        "2, 02f1, f102",
        "3, 0302f1, f10203",
        "4, 840302f1, f1020384",
        "8, 08070605840302f1, f102038405060708"
    })
    void readsIntegersInBothByteOrders(int size, String little, String big) {
        ByteSource bytes = hex("f102038405060708");
        assertThat(new Cursor(bytes, LITTLE_ENDIAN, 1).unsigned(size)).isEqualTo(Long.parseUnsignedLong(little, 16));
        assertThat(new Cursor(bytes, BIG_ENDIAN, 1).unsigned(size)).isEqualTo(Long.parseUnsignedLong(big, 16));
    }

    /** The values are the examples of DWARF 5, section 7.6. */
    @ParameterizedTest
    @CsvSource({"02, 2, 2", "7f, 127, -1", "7e, 126, -2", "8001, 128, 128", "807f, 16256, -128", "ff7e, 16255, -129"})
    void readsLeb128(String digits, long unsigned, long signed) {
        assertThat(new Cursor(hex(digits), LITTLE_ENDIAN).uleb()).isEqualTo(unsigned);
        assertThat(new Cursor(hex(digits), LITTLE_ENDIAN).sleb()).isEqualTo(signed);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4096})
    void readsStringsThatCrossItsWindow(int window) {
        Cursor cursor = new Cursor(hex("636166c3a900006100"), LITTLE_ENDIAN, window);
        assertThat(new String[] {cursor.string(), cursor.string(), cursor.string()})
                .containsExactly("café", "", "a");
        assertThat(cursor.remaining()).isZero();
    }

    @Test
    void anErrorNamesTheSectionAndTheOffset() {
        ByteSource section = hex("000061616161").slice(".text", 2, 4);
        assertThatThrownBy(() -> new Cursor(section, LITTLE_ENDIAN).seek(1).u32())
                .hasMessage(
                        "file: .text, offset 0x1: truncated or damaged: 4 bytes are needed here, but it ends at 0x4");
        assertThatThrownBy(() -> new Cursor(section, LITTLE_ENDIAN).string()).hasMessageEndingWith("has no end");
        assertThatThrownBy(() -> section.slice("part", 1, Long.MAX_VALUE)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> new Cursor(hex("80".repeat(30)), LITTLE_ENDIAN).uleb())
                .hasMessageEndingWith("too long");
    }

    @Test
    void pagesAndStreamsGiveTheBytesOfTheirSource() throws IOException {
        Random random = new Random(1);
        byte[] bytes = new byte[3_000_001];
        random.nextBytes(bytes);
        ByteSource paged = new PagedBytes(ByteSource.of("file", bytes), 4096);
        for (int round = 0; round < 1000; round++) {
            int from = random.nextInt(bytes.length);
            int to = Math.min(bytes.length, from + random.nextInt(9000));
            assertThat(Arrays.equals(paged.bytes(from, to - from), 0, to - from, bytes, from, to))
                    .isTrue();
        }
        assertThat(Arrays.mismatch(paged.stream().readAllBytes(), bytes)).isEqualTo(-1);
    }
}
