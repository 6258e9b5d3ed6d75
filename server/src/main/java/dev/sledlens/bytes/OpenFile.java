package dev.sledlens.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A file held open for positional reads. It is never mapped, which would block a linker or crash on truncation, and
 * its readers are never interrupted, which would close it for every thread.
 */
public final class OpenFile implements ByteSource, AutoCloseable {
    private static final int SAMPLES = 32;
    private static final int SAMPLE_SIZE = 8192;
    private static final long NO_FINGERPRINT = -1;
    // The JDK copies each read through a direct buffer of the read's size, and keeps that buffer.
    private static final int MAX_READ = 256 * 1024;

    /** A file of up to this size is held in memory, and so stays readable when it is overwritten. */
    private static final int MAX_COPIED = SAMPLES * SAMPLE_SIZE;

    /** For a look at a few headers, only a tiny file is quicker to read whole. */
    private static final int MAX_COPIED_FOR_GLANCE = 32 << 10;

    enum Use {
        /** Read for as long as it is loaded, also after another file has taken its place. */
        LASTING,
        /** The same for a file that may be appended to. */
        GROWING,
        /** Read at once, and closed. */
        GLANCE
    }

    private final Path path;
    private final FileStamp stamp;
    private final FileChannel channel;
    private final byte @Nullable [] copy;
    private final long fingerprint;
    private final List<TemporaryBytes> dependents = new ArrayList<>();

    /**
     * Never cleared, because what was read from the overwritten file may be cached, even if the old bytes come back.
     */
    private volatile boolean overwritten;

    /** Once {@link #copyAside} has set it, all reads go to it. */
    private volatile @Nullable TemporaryBytes spare;

    public OpenFile(Path path) {
        this(path, Use.LASTING);
    }

    /** Opens a file that may be appended to meanwhile, such as a log. It ends where it ended then. */
    public static OpenFile growing(Path path) {
        return new OpenFile(path, Use.GROWING);
    }

    OpenFile(Path path, Use use) {
        this.path = path;
        this.stamp = FileStamp.of(path);
        try {
            this.channel = FileChannel.open(path);
        } catch (IOException failure) {
            throw new BadInputException(path, failure);
        }
        try {
            this.copy = size() <= (use == Use.GLANCE ? MAX_COPIED_FOR_GLANCE : MAX_COPIED) ? readWhole() : null;
            this.fingerprint = copy == null && use != Use.GLANCE ? fingerprint() : NO_FINGERPRINT;
            FileStamp now = FileStamp.find(path);
            // A write changes the file's time before its size.
            boolean grown = now != null && Objects.equals(now.key(), stamp.key()) && now.size() >= stamp.size();
            if (use == Use.GROWING ? !grown : !stamp.equals(now)) {
                throw new FileChangedException(path);
            }
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public Path path() {
        return path;
    }

    public FileStamp stamp() {
        return stamp;
    }

    @Override
    public String name() {
        return path.toString();
    }

    @Override
    public long size() {
        return stamp.size();
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        TemporaryBytes aside = spare;
        if (copy != null) {
            System.arraycopy(copy, (int) offset, into, at, length);
        } else if (aside != null) {
            aside.read(offset, into, at, length);
        } else {
            readFully(path, channel, offset, ByteBuffer.wrap(into, at, length));
        }
    }

    private byte[] readWhole() {
        byte[] bytes = new byte[(int) size()];
        readFully(path, channel, 0, ByteBuffer.wrap(bytes));
        return bytes;
    }

    /**
     * Copies the file to a temporary one, so that it stays readable when it is overwritten in place, as mold and cp do.
     * Throws if it has changed already, or if there is no room.
     */
    public void copyAside() {
        if (copy != null || spare != null) {
            return;
        }
        TemporaryBytes aside = new TemporaryBytes(name());
        try {
            aside.append(channel, size());
            verifyUnchanged();
        } catch (RuntimeException failure) {
            aside.close();
            throw failure;
        }
        closeAlong(aside);
        spare = aside;
    }

    /** Throws unless all that was read so far came from the file as it was opened. */
    public void verifyUnchanged() {
        if (copy != null || spare != null) {
            return;
        }
        FileStamp now = FileStamp.find(path);
        if (stamp.equals(now) && !overwritten) {
            return;
        }
        // A file that was replaced stays readable through our channel, unless it was overwritten first.
        boolean replaced = now == null || !Objects.equals(now.key(), stamp.key());
        if (overwritten || !replaced || fingerprint() != fingerprint) {
            overwritten = true;
            throw new FileChangedException(path);
        }
    }

    @Override
    public synchronized void closeAlong(TemporaryBytes other) {
        dependents.add(other);
        if (!channel.isOpen()) {
            other.close();
        }
    }

    @Override
    public synchronized void close() {
        for (TemporaryBytes dependent : dependents) {
            dependent.close();
        }
        try {
            channel.close();
        } catch (IOException ignored) {
            // Nothing was written, so nothing is lost.
        }
    }

    static void readFully(Path path, FileChannel channel, long offset, ByteBuffer into) {
        int start = into.position();
        int end = into.limit();
        try {
            while (into.position() < end) {
                into.limit(into.position() + Math.min(end - into.position(), MAX_READ));
                if (channel.read(into, offset + into.position() - start) < 0) {
                    throw new FileChangedException(path);
                }
            }
        } catch (ClosedChannelException replaced) {
            throw new FileChangedException(path);
        } catch (IOException failure) {
            throw new BadInputException(path, failure);
        }
    }

    /** A checksum of evenly spread samples, which include the headers at both ends. */
    private long fingerprint() {
        CRC32 checksum = new CRC32();
        byte[] sample = new byte[(int) Math.min(SAMPLE_SIZE, size())];
        for (int i = 0; i < SAMPLES; i++) {
            read((size() - sample.length) * i / (SAMPLES - 1), sample, 0, sample.length);
            checksum.update(sample);
        }
        return checksum.getValue();
    }
}
