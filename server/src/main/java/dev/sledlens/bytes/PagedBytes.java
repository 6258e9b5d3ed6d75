package dev.sledlens.bytes;

/**
 * Keeps the pages of a source that were read last, so that scattered small reads cost few system calls. For one
 * thread.
 */
public final class PagedBytes implements ByteSource {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;
    private static final int SLOTS = 256;

    private final ByteSource source;
    private final long size;
    private final byte[][] pages = new byte[SLOTS][];
    // One more than the page's number, so that 0 marks a free slot.
    private final long[] numbers = new long[SLOTS];

    public PagedBytes(ByteSource source) {
        this.source = source;
        this.size = source.size();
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
            int inPage = (int) (offset + done) & (PAGE_SIZE - 1);
            int count = Math.min(length - done, PAGE_SIZE - inPage);
            System.arraycopy(page((offset + done) >>> PAGE_BITS), inPage, into, at + done, count);
            done += count;
        }
    }

    private byte[] page(long number) {
        int slot = (int) number & (SLOTS - 1);
        if (numbers[slot] != number + 1) {
            if (pages[slot] == null) {
                pages[slot] = new byte[PAGE_SIZE];
            }
            long start = number << PAGE_BITS;
            numbers[slot] = 0;
            source.read(start, pages[slot], 0, (int) Math.min(PAGE_SIZE, size - start));
            numbers[slot] = number + 1;
        }
        return pages[slot];
    }
}
