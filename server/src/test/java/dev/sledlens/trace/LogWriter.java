package dev.sledlens.trace;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Writes logs that today's runtime does not, with a clock of one tick a second. */
final class LogWriter {
    static final int ENTER = 0;
    static final int EXIT = 1;
    static final int TAIL = 2;
    static final int ENTER_WITH_ARGUMENT = 3;
    static final int BUFFER_SIZE = 512;

    private final ByteBuffer out = ByteBuffer.allocate(1 << 21);
    private final boolean flightRecorder;
    private final int version;
    private final boolean bigEndian;
    private int process;
    private int thread;
    private int bufferStart = -1;
    private long now;

    LogWriter(boolean flightRecorder, int version, ByteOrder order) {
        this.flightRecorder = flightRecorder;
        this.version = version;
        this.bigEndian = order == ByteOrder.BIG_ENDIAN;
        out.order(order).putShort((short) version).putShort((short) (flightRecorder ? 1 : 0));
        out.putInt(3).putLong(1).putLong(BUFFER_SIZE).putLong(0);
    }

    /** Two threads, with calls that span buffers, and every record that the version has. */
    static byte[] sample(boolean flightRecorder, int version, ByteOrder order) {
        return new LogWriter(flightRecorder, version, order)
                .buffer(1, 10, 100)
                .function(ENTER, 1, 100)
                .function(ENTER_WITH_ARGUMENT, 2, 110)
                .event(115)
                .function(TAIL, 2, 130)
                .buffer(1, 11, 100)
                .function(ENTER, 1, 100)
                .function(EXIT, 1, 150)
                .buffer(1, 10, 200)
                .function(ENTER, 0x100_0001, 200)
                .function(EXIT, 0x100_0001, 207)
                .function(EXIT, 1, 5_000_000_100L)
                .bytes();
    }

    LogWriter buffer(int processId, int threadId, long time) {
        process = processId;
        thread = threadId;
        now = time;
        if (flightRecorder) {
            endBuffer();
            bufferStart = out.position();
            if (version >= 2) {
                metadata(7);
            }
            metadata(0).putInt(thread);
            metadata(4).putLong(time).putInt(0);
            if (version >= 3) {
                metadata(9).putInt(process);
            }
            metadata(2).putShort((short) 0).putLong(time);
        }
        return this;
    }

    LogWriter function(int kind, int id, long time) {
        if (flightRecorder) {
            if (time - now > 0xffff_ffffL) {
                metadata(3).putLong(time);
                now = time;
            }
            out.putInt(bigEndian ? kind << 28 | id : id << 4 | kind << 1).putInt((int) (time - now));
            if (kind == ENTER_WITH_ARGUMENT) {
                metadata(6).putLong(42);
            }
        } else {
            out.putShort((short) 0).put((byte) 0).put((byte) kind).putInt(id).putLong(time);
            // Before version 3 the process is padding, which holds anything.
            out.putInt(thread).putInt(version >= 3 ? process : out.position()).putLong(0);
            if (kind == ENTER_WITH_ARGUMENT) {
                out.putShort((short) 1).putShort((short) 0).putInt(id);
                out.putInt(thread).putInt(process).putLong(42).putLong(0);
            }
        }
        now = time;
        return this;
    }

    private LogWriter event(long time) {
        if (flightRecorder && version < 5) {
            metadata(5).putInt(Long.BYTES).putLong(time);
            out.putLong(-1);
        } else if (flightRecorder) {
            metadata(5).putInt(3).putInt(1);
            out.put(new byte[] {1, 2, 3});
            metadata(8).putInt(1).putInt((int) (time - now - 1)).putShort((short) 7);
            out.put((byte) 1);
            now = time;
        }
        return this;
    }

    byte[] bytes() {
        endBuffer();
        return Arrays.copyOf(out.array(), out.position());
    }

    private void endBuffer() {
        if (bufferStart >= 0 && version == 1) {
            metadata(1);
            out.position(bufferStart + BUFFER_SIZE);
        } else if (bufferStart >= 0) {
            out.putLong(bufferStart + 1, out.position() - bufferStart - 16);
        }
    }

    /** Adds a record, and returns its 15 bytes of data. */
    private ByteBuffer metadata(int code) {
        out.put((byte) (bigEndian ? 0x80 | code : code << 1 | 1));
        ByteBuffer data = out.slice().order(out.order());
        out.position(out.position() + 15);
        return data;
    }
}
