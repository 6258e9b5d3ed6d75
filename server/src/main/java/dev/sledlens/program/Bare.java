package dev.sledlens.program;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.dwarf.Subprogram;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A function that was compiled and has no sleds: what all units together say of it. */
public final class Bare {
    /** What became of its code. An earlier constant outranks a later one. */
    public enum Fate {
        /** It stands in the binary as a function. */
        EMITTED,
        INLINED,
        DROPPED
    }

    final @Nullable Subprogram entry;
    final long identity;
    final String baseName;

    @Nullable
    Definition emitted;

    private @Nullable LongArrayList holders;

    Bare(@Nullable Subprogram entry, long identity, String baseName) {
        this.identity = identity;
        this.entry = entry;
        this.baseName = baseName;
    }

    public Fate fate() {
        if (emitted != null) {
            return Fate.EMITTED;
        }
        return holders != null ? Fate.INLINED : Fate.DROPPED;
    }

    public String baseName() {
        return baseName;
    }

    /** In bytes; 0 unless it was emitted. */
    public long size() {
        return emitted == null ? 0 : emitted.size();
    }

    /** The addresses of the functions that it was inlined into, ascending. */
    public long[] holders() {
        if (holders == null) {
            return new long[0];
        }
        long[] all = holders.toArray();
        Arrays.sort(all);
        int count = 0;
        for (long address : all) {
            if (count == 0 || all[count - 1] != address) {
                all[count++] = address;
            }
        }
        return Arrays.copyOf(all, count);
    }

    void addHolder(long address) {
        if (holders == null) {
            holders = new LongArrayList();
        }
        holders.add(address);
    }
}
