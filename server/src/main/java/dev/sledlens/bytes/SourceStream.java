package dev.sledlens.bytes;

import java.io.InputStream;

/** A source as a stream, for the libraries that read one. */
public final class SourceStream extends InputStream {
    private final ByteSource source;
    private final Progress progress;
    private long position;

    public SourceStream(ByteSource source, Progress progress) {
        this.source = source;
        this.progress = progress;
    }

    @Override
    public int read() {
        return position == source.size() ? -1 : source.bytes(position++, 1)[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int at, int length) {
        if (position == source.size()) {
            return -1;
        }
        progress.report(position, source.size());
        int count = (int) Math.min(length, source.size() - position);
        source.read(position, into, at, count);
        position += count;
        return count;
    }
}
