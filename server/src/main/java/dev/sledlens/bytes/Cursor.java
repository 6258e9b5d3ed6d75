package dev.sledlens.bytes;

import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Decodes a source through a window of its bytes. Every read is bounds-checked, and its error names the source and
 * the offset. A cursor belongs to one thread.
 */
public final class Cursor {
    /** The longest string that is read, in bytes. */
    public static final int MAX_STRING = 1 << 20;

    private static final int DEFAULT_WINDOW = 4096;
    private static final byte[] EMPTY = {};

    private final ByteSource source;
    private final boolean bigEndian;
    private final int windowSize;
    private byte[] buffer = EMPTY;
    /** The buffer, or a page of a paged source. */
    private byte[] window = EMPTY;

    private long windowStart;
    private int index;
    private int limit;

    public Cursor(ByteSource source, ByteOrder order) {
        this(source, order, DEFAULT_WINDOW);
    }

    /** A large window suits a scan, a small one scattered reads. */
    public Cursor(ByteSource source, ByteOrder order, int windowSize) {
        this.source = source;
        this.bigEndian = order == ByteOrder.BIG_ENDIAN;
        this.windowSize = windowSize;
    }

    /** For reads that come back to the same places. It keeps pages of a size, a power of two, and decodes them in place. */
    public static Cursor paged(ByteSource source, ByteOrder order, int pageSize) {
        return new Cursor(new PagedBytes(source, pageSize), order, 0);
    }

    public long position() {
        return windowStart + index;
    }

    public long remaining() {
        return source.size() - position();
    }

    public Cursor seek(long position) {
        long inWindow = position - windowStart;
        if (inWindow >= 0 && inWindow <= limit) {
            index = (int) inWindow;
        } else {
            source.require(position, 0);
            windowStart = position;
            index = 0;
            limit = 0;
        }
        return this;
    }

    public void skip(long count) {
        if (count >= 0 && count <= limit - index) {
            index += (int) count;
        } else {
            source.require(position(), count);
            seek(position() + count);
        }
    }

    /** For a loop that must be quicker than this class's methods: the bytes that are at hand, until the next read. */
    public byte[] window() {
        return window;
    }

    /** Where the position is in the {@link #window}. */
    public int windowIndex() {
        return index;
    }

    public int windowLimit() {
        return limit;
    }

    public int u8() {
        if (index == limit) {
            fill(1);
        }
        return window[index++] & 0xff;
    }

    public int u16() {
        if (limit - index < 2) {
            fill(2);
        }
        int first = window[index] & 0xff;
        int second = window[index + 1] & 0xff;
        index += 2;
        return bigEndian ? first << 8 | second : second << 8 | first;
    }

    public int s32() {
        if (limit - index < 4) {
            fill(4);
        }
        byte[] bytes = window;
        int at = index;
        index = at + 4;
        int value =
                (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8 | (bytes[at + 2] & 0xff) << 16 | bytes[at + 3] << 24;
        return bigEndian ? Integer.reverseBytes(value) : value;
    }

    public long u32() {
        return s32() & 0xffff_ffffL;
    }

    public long u64() {
        long first = u32();
        long second = u32();
        return bigEndian ? first << 32 | second : second << 32 | first;
    }

    /** An unsigned integer of 1, 2, 3, 4 or 8 bytes. */
    public long unsigned(int size) {
        return switch (size) {
            case 1 -> u8();
            case 2 -> u16();
            case 3 -> bigEndian ? (long) u16() << 8 | u8() : u16() | (long) u8() << 16;
            case 4 -> u32();
            case 8 -> u64();
            default -> throw error("an integer of " + size + " bytes is not supported");
        };
    }

    public long uleb() {
        int first = u8();
        return first < 0x80 ? first : leb(first, false);
    }

    public long sleb() {
        return leb(u8(), true);
    }

    private long leb(int first, boolean signed) {
        long value = first & 0x7f;
        int shift = 7;
        for (int last = first; last >= 0x80; shift += 7) {
            if (shift > 128) {
                throw error("a LEB128 number is too long");
            }
            last = u8();
            value |= shift < 64 ? (long) (last & 0x7f) << shift : 0;
        }
        return signed && shift < 64 ? value << (64 - shift) >> (64 - shift) : value;
    }

    public byte[] bytes(int count) {
        if (count < 0 || limit - index < count) {
            fill(count);
        }
        index += count;
        return Arrays.copyOfRange(window, index - count, index);
    }

    /** A NUL-terminated UTF-8 string. */
    public String string() {
        int length = stringLength();
        String text = new String(window, index, length, StandardCharsets.UTF_8);
        index += length + 1;
        return text;
    }

    /** The bytes of a NUL-terminated string, without the NUL. */
    public byte[] stringBytes() {
        byte[] bytes = bytes(stringLength());
        index++;
        return bytes;
    }

    public void skipString() {
        skip(stringLength() + 1L);
    }

    /** The error for something wrong at the current position. */
    public BadInputException error(String cause) {
        return new BadInputException(source.name(), position(), cause);
    }

    /** Brings the string at the current position, and its NUL, into the window. */
    private int stringLength() {
        int length = 0;
        while (true) {
            byte[] bytes = window;
            for (int at = index + length, end = limit; at < end; at++) {
                if (bytes[at] == 0) {
                    return at - index;
                }
            }
            length = limit - index;
            if (length > MAX_STRING) {
                throw error("a string is longer than the limit of " + MAX_STRING + " bytes");
            }
            if (length >= remaining()) {
                throw error("truncated or damaged: a string has no end");
            }
            fill((int) Math.min(2L * length + 1, remaining()));
        }
    }

    private void fill(int needed) {
        long position = position();
        source.require(position, needed);
        int length = (int) Math.min(Math.max(needed, windowSize), source.size() - position);
        windowStart = position;
        index = 0;
        limit = 0;
        if (source instanceof PagedBytes pages && pages.offsetInPage(position) + length <= pages.pageSize()) {
            window = pages.pageHolding(position);
            index = pages.offsetInPage(position);
            windowStart = position - index;
            limit = (int) Math.min(pages.pageSize(), source.size() - windowStart);
        } else {
            buffer = buffer.length < length ? new byte[length] : buffer;
            window = buffer;
            source.read(position, window, 0, length);
            limit = length;
        }
    }
}
