package dev.sledlens.xray;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.sledlens.model.SiteKind;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A buffer in which one thread formats sleds as the lines of a YAML map. */
final class MapLines {
    private static final byte[] ADDRESS = ascii(", address: 0x");
    private static final byte[] FUNCTION = ascii(", function: 0x");
    private static final byte[] ID = ascii("- { id: ");
    private static final byte[] HEX_DIGITS = ascii("0123456789ABCDEF");
    private static final byte[][] ENDS = {ascii(" }\n"), ascii(", version: 1 }\n"), ascii(", version: 2 }\n")};
    private static final byte[][] KINDS_ALWAYS = kinds(true);
    private static final byte[][] KINDS_NOT_ALWAYS = kinds(false);
    private static final int MAX_LINE_WITHOUT_NAME = 256;

    private final SledTable table;
    private byte[] bytes = new byte[1 << 16];
    private int size;

    MapLines(SledTable table) {
        this.table = table;
    }

    int size() {
        return size;
    }

    @SuppressWarnings("EnumOrdinal") // The arrays are made from the same constants.
    void add(int sled, int function, byte[] id, byte[] quotedName) {
        int needed = size + MAX_LINE_WITHOUT_NAME + quotedName.length;
        if (needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, needed + needed / 2);
        }
        put(ID);
        put(id);
        put(ADDRESS);
        putHex(table.address(sled));
        put(FUNCTION);
        putHex(table.functionAddress(function));
        put((table.alwaysInstrument(sled) ? KINDS_ALWAYS : KINDS_NOT_ALWAYS)
                [table.kind(sled).ordinal()]);
        put(quotedName);
        put(ENDS[table.version(sled)]);
    }

    void drainTo(OutputStream out) throws IOException {
        out.write(bytes, 0, size);
        size = 0;
    }

    private void put(byte[] text) {
        System.arraycopy(text, 0, bytes, size, text.length);
        size += text.length;
    }

    private void putHex(long value) {
        for (int shift = (63 - Long.numberOfLeadingZeros(value | 1)) & ~3; shift >= 0; shift -= 4) {
            bytes[size++] = HEX_DIGITS[(int) (value >>> shift) & 0xf];
        }
    }

    private static byte[][] kinds(boolean always) {
        byte[][] texts = new byte[SiteKind.SLED_KINDS][];
        for (int code = 0; code < texts.length; code++) {
            texts[code] = ascii(", kind: " + SiteKind.ofCode(code).mapName() + ", always-instrument: " + always
                    + ", function-name: ");
        }
        return texts;
    }

    static byte[] ascii(String text) {
        return text.getBytes(US_ASCII);
    }
}
