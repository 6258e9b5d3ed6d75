package dev.sledlens.bytes;

import java.util.Arrays;

/** Finds the positions of a table by a key, such as an address, without boxing either. */
public final class SortedKeys {
    private final long[] keys;
    private final int[] order;

    /** Keeps the array. Equal keys stay in table order; a table that is nearly sorted costs little more than a scan. */
    public SortedKeys(long[] keys) {
        this.keys = keys;
        this.order = new int[keys.length];
        boolean sorted = true;
        for (int i = 1; i < order.length; i++) {
            order[i] = i;
            sorted &= keys[i - 1] <= keys[i];
        }
        if (!sorted) {
            sort(0, order.length, new int[order.length / 2 + 1]);
        }
    }

    public int size() {
        return order.length;
    }

    /** The table position of the key with this rank. */
    public int position(int rank) {
        return order[rank];
    }

    public long key(int rank) {
        return keys[order[rank]];
    }

    /** The rank of the first key that is not below this one, or {@link #size} if there is none. */
    public int ceiling(long key) {
        int low = 0;
        int high = order.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (key(middle) < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The rank of the last key that is not above this one, or -1. */
    public int floor(long key) {
        return key == Long.MAX_VALUE ? order.length - 1 : ceiling(key + 1) - 1;
    }

    /** All table positions that have this key, in table order. */
    public int[] positionsOf(long key) {
        int first = ceiling(key);
        int end = first;
        while (end < order.length && key(end) == key) {
            end++;
        }
        return Arrays.copyOfRange(order, first, end);
    }

    private void sort(int from, int to, int[] scratch) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle, scratch);
        sort(middle, to, scratch);
        if (key(middle - 1) <= key(middle)) {
            return;
        }
        int leftSize = middle - from;
        System.arraycopy(order, from, scratch, 0, leftSize);
        for (int left = 0, right = middle, out = from; left < leftSize; out++) {
            order[out] = right < to && key(right) < keys[scratch[left]] ? order[right++] : scratch[left++];
        }
    }
}
