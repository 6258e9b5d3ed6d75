package dev.sledlens.bytes;

/**
 * Keeps the pages of a source that were read last, so that scattered small reads cost few system calls. For one
 * thread.
 */
final class PagedBytes implements ByteSource {
    private static final int SLOTS = 256;

    private final ByteSource source;
    private final long size;
    private final int pageBits;
    private final int pageSize;
    private final byte[][] pages = new byte[SLOTS][];
    // One more than the page's number, so that 0 marks a free slot.
    private final long[] numbers = new long[SLOTS];

    /** {@code pageSize} is a power of two. */
    PagedBytes(ByteSource source, int pageSize) {
        this.source = source;
        this.size = source.size();
        this.pageSize = pageSize;
        this.pageBits = Integer.numberOfTrailingZeros(pageSize);
    }

    @Override
    public String name() {
        return source.name();
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        for (int done = 0; done < length; ) {
            int inPage = offsetInPage(offset + done);
            int count = Math.min(length - done, pageSize - inPage);
            System.arraycopy(pageHolding(offset + done), inPage, into, at + done, count);
            done += count;
        }
    }

    int pageSize() {
        return pageSize;
    }

    int offsetInPage(long offset) {
        return (int) offset & (pageSize - 1);
    }

    /** The page itself, which the next read may overwrite. */
    byte[] pageHolding(long offset) {
        long number = offset >>> pageBits;
        int slot = (int) number & (SLOTS - 1);
        if (numbers[slot] != number + 1) {
            if (pages[slot] == null) {
                pages[slot] = new byte[pageSize];
            }
            long start = number << pageBits;
            numbers[slot] = 0;
            source.read(start, pages[slot], 0, (int) Math.min(pageSize, size - start));
            numbers[slot] = number + 1;
        }
        return pages[slot];
    }
}
