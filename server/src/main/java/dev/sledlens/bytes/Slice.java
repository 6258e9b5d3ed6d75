package dev.sledlens.bytes;

record Slice(ByteSource whole, String label, long start, long size) implements ByteSource {
    @Override
    public String name() {
        return label.isEmpty() ? whole.name() : whole.name() + ": " + label;
    }

    @Override
    public void closeAlong(TemporaryBytes other) {
        whole.closeAlong(other);
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        whole.read(start + offset, into, at, length);
    }
}
