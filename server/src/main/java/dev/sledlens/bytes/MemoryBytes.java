package dev.sledlens.bytes;

final class MemoryBytes implements ByteSource {
    private final String name;
    private final byte[] bytes;

    MemoryBytes(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return bytes.length;
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        System.arraycopy(bytes, (int) offset, into, at, length);
    }
}
