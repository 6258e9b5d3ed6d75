package dev.sledlens.model;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.List;

/** Distinct addresses, unboxed: a function of a header may be inlined into a hundred thousand others. */
public final class Addresses {
    private final long[] addresses;

    private Addresses(long[] addresses) {
        this.addresses = addresses;
    }

    /** Each address once, where it first stands. */
    public static Addresses of(long... addresses) {
        LongHashSet seen = new LongHashSet(addresses.length);
        LongArrayList distinct = new LongArrayList();
        for (long address : addresses) {
            if (seen.add(address)) {
                distinct.add(address);
            }
        }
        return new Addresses(distinct.toArray());
    }

    public static Addresses union(List<Addresses> parts) {
        LongArrayList all = new LongArrayList();
        for (Addresses part : parts) {
            all.add(part.addresses);
        }
        return of(all.toArray());
    }

    public int size() {
        return addresses.length;
    }

    public long get(int index) {
        return addresses[index];
    }
}
