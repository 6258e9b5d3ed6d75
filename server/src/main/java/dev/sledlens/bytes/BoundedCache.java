package dev.sledlens.bytes;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Keeps the values that were used last, up to a weight, and always the newest. A value is computed by one thread. */
public final class BoundedCache<K, V> {
    private static final class Slot<V> {
        final Lazy<V> value = new Lazy<>();
        long weight;
    }

    private final long capacity;
    private final ToLongFunction<V> weigh;
    private final Map<K, Slot<V>> slots = new LinkedHashMap<>(16, 0.75f, true);
    private long total;

    public BoundedCache(long capacity, ToLongFunction<V> weigh) {
        this.capacity = capacity;
        this.weigh = weigh;
    }

    public V get(K key, Supplier<V> compute) {
        Slot<V> slot = slot(key);
        try {
            V value = slot.value.get(compute);
            account(key, slot, value);
            return value;
        } catch (RuntimeException | Error failure) {
            forget(key, slot);
            throw failure;
        }
    }

    private synchronized Slot<V> slot(K key) {
        Slot<V> slot = slots.get(key);
        if (slot == null) {
            slot = new Slot<>();
            slots.put(key, slot);
        }
        return slot;
    }

    private synchronized void account(K key, Slot<V> slot, V value) {
        if (slot.weight != 0 || slots.get(key) != slot) {
            return;
        }
        slot.weight = weigh.applyAsLong(value) + 256;
        total += slot.weight;
        for (Iterator<Slot<V>> oldest = slots.values().iterator(); total > capacity && oldest.hasNext(); ) {
            Slot<V> evicted = oldest.next();
            if (evicted != slot && evicted.weight != 0) {
                total -= evicted.weight;
                oldest.remove();
            }
        }
    }

    /** A slot without a value has no weight, so eviction would pass it over for ever. */
    private synchronized void forget(K key, Slot<V> slot) {
        if (slot.weight == 0) {
            slots.remove(key, slot);
        }
    }

    /** How many keys have a value, or are being computed. */
    synchronized int size() {
        return slots.size();
    }
}
