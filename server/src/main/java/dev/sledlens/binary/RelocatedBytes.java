package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import java.lang.ref.SoftReference;
import java.nio.ByteOrder;

/**
 * A section of an object file with its relocations applied. The copy is made again if memory ran short, since a debug
 * map brings thousands of objects.
 */
final class RelocatedBytes implements ByteSource {
    /** Applies one format's relocations. */
    interface Relocator {
        void apply(RelocationTarget fields);
    }

    private final ByteSource stored;
    private final ByteOrder order;
    private final Relocator relocator;
    private SoftReference<byte[]> copy = new SoftReference<>(null);

    RelocatedBytes(ByteSource stored, ByteOrder order, Relocator relocator) {
        this.stored = stored;
        this.order = order;
        this.relocator = relocator;
    }

    @Override
    public String name() {
        return stored.name();
    }

    @Override
    public long size() {
        return stored.size();
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        System.arraycopy(relocated(), (int) offset, into, at, length);
    }

    private synchronized byte[] relocated() {
        byte[] bytes = copy.get();
        if (bytes == null) {
            HeapLimit.requireArray(name(), size());
            bytes = stored.bytes(0, (int) size());
            relocator.apply(new RelocationTarget(name(), bytes, order));
            copy = new SoftReference<>(bytes);
        }
        return bytes;
    }
}
