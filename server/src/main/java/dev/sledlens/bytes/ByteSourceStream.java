package dev.sledlens.bytes;

import java.io.InputStream;

final class ByteSourceStream extends InputStream {
    private final ByteSource source;
    private long position;

    ByteSourceStream(ByteSource source) {
        this.source = source;
    }

    @Override
    public int read() {
        return position < source.size() ? source.bytes(position++, 1)[0] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int at, int length) {
        int count = (int) Math.min(length, source.size() - position);
        source.read(position, into, at, count);
        position += count;
        return count == 0 && length > 0 ? -1 : count;
    }
}
