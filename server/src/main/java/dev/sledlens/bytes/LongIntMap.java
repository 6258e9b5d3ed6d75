package dev.sledlens.bytes;

/** A hash map from longs to ints that are not negative, for tables too large to box. */
public final class LongIntMap {
    public static final int ABSENT = -1;

    private long[] keys = new long[16];
    // One more than the value, so that 0 marks a free slot.
    private int[] values = new int[16];
    private int size;

    public int get(long key) {
        return values[slot(key)] - 1;
    }

    public void put(long key, int value) {
        int slot = slot(key);
        boolean added = values[slot] == 0;
        keys[slot] = key;
        values[slot] = value + 1;
        if (added && ++size * 2 > keys.length) {
            grow();
        }
    }

    private int slot(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9e37_79b9_7f4a_7c15L) >>> 32) & mask;
        while (values[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldValues = values;
        keys = new long[oldKeys.length * 2];
        values = new int[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldValues[i] != 0) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                values[slot] = oldValues[i];
            }
        }
    }
}
