package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import org.jspecify.annotations.Nullable;

/** What is counted of one callee within one call, as an item of a list. A list may have a callee more than once. */
final class CalleeTally {
    /** Belongs to no call. */
    static final CalleeTally NONE = new CalleeTally(-1, 0, null);

    /** The serial number of the call. */
    final long call;

    final int function;
    final @Nullable CalleeTally next;
    long calls;
    long ticks;

    CalleeTally(long call, int function, @Nullable CalleeTally next) {
        this.call = call;
        this.function = function;
        this.next = next;
    }

    /** A copy of the list that has each callee once. */
    static @Nullable CalleeTally merged(@Nullable CalleeTally list) {
        IntObjectHashMap<CalleeTally> byFunction = new IntObjectHashMap<>();
        CalleeTally merged = null;
        for (CalleeTally item = list; item != null; item = item.next) {
            CalleeTally sum = byFunction.get(item.function);
            if (sum == null) {
                sum = new CalleeTally(item.call, item.function, merged);
                byFunction.put(item.function, sum);
                merged = sum;
            }
            sum.calls += item.calls;
            sum.ticks += item.ticks;
        }
        return merged;
    }
}
