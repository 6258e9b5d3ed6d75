package dev.sledlens.xray;

import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.model.SiteKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A binary's sleds in table order. A sled is an index from 0. So is a function, which is a run of sleds with one
 * function address and ID.
 */
public final class SledTable {
    private static final int KIND_MASK = 0x7;
    private static final int ALWAYS = 0x8;
    private static final int VERSION_SHIFT = 4;
    static final int MAX_VERSION = 2;

    private final int sledCount;
    private final long[] addresses;
    private final byte[] flags;
    private final int[] ids;
    private final int[] firstSleds;
    private final long[] functionAddresses;
    private final SortedKeys byAddress;

    /** Null in the usual case, where the IDs count up from 1. A YAML map's are taken as written. */
    private final @Nullable SortedKeys byId;

    private SledTable(Builder builder) {
        sledCount = builder.sleds;
        addresses = builder.addresses;
        flags = builder.flags;
        ids = Arrays.copyOf(builder.ids, builder.functions);
        functionAddresses = Arrays.copyOf(builder.functionAddresses, builder.functions);
        firstSleds = Arrays.copyOf(builder.firstSleds, builder.functions + 1);
        firstSleds[builder.functions] = sledCount;
        byAddress = new SortedKeys(functionAddresses);
        byId = builder.idsCountUp
                ? null
                : new SortedKeys(Arrays.stream(ids).asLongStream().toArray());
    }

    public int sledCount() {
        return sledCount;
    }

    public int functionCount() {
        return ids.length;
    }

    public long address(int sled) {
        return addresses[sled];
    }

    public SiteKind kind(int sled) {
        return SiteKind.ofCode(flags[sled] & KIND_MASK);
    }

    public boolean alwaysInstrument(int sled) {
        return (flags[sled] & ALWAYS) != 0;
    }

    public int version(int sled) {
        return flags[sled] >> VERSION_SHIFT;
    }

    /** The ID that {@code __xray_patch()} and traces use. */
    public int id(int function) {
        return ids[function];
    }

    public long functionAddress(int function) {
        return functionAddresses[function];
    }

    public int firstSled(int function) {
        return firstSleds[function];
    }

    /** One past the function's last sled. */
    public int endSled(int function) {
        return firstSleds[function + 1];
    }

    /** The function with an ID, or -1. */
    public int functionWithId(int id) {
        if (byId == null) {
            return id >= 1 && id <= ids.length ? id - 1 : -1;
        }
        // The last, because a dropped function shares its ID with the one that follows it.
        int rank = byId.floor(id);
        return rank >= 0 && byId.key(rank) == id ? byId.position(rank) : -1;
    }

    /**
     * The ID that a function's sleds report after {@code __xray_patch()}. It differs from {@link #id} where folded code
     * stands in the table again further on: its sleds are then patched twice, and the last ID stays.
     */
    public int patchedId(int function) {
        return ids[functionBefore(functionAddresses[function])];
    }

    /** The functions at an address, in table order: more than one after identical code folding. */
    public int[] functionsAt(long address) {
        return byAddress.positionsOf(address);
    }

    /** The last function that starts at or before an address, or -1. */
    public int functionBefore(long address) {
        int rank = byAddress.floor(address);
        return rank < 0 ? -1 : byAddress.position(rank);
    }

    /** Collects sleds in table order. */
    public static final class Builder {
        private long[] addresses;
        private byte[] flags;
        private int[] ids;
        private int[] firstSleds;
        private long[] functionAddresses;
        private int sleds;
        private int functions;
        private boolean idsCountUp = true;

        public Builder(int expectedSleds) {
            addresses = new long[expectedSleds + 1];
            flags = new byte[expectedSleds + 1];
            ids = new int[expectedSleds / 2 + 1];
            firstSleds = new int[ids.length];
            functionAddresses = new long[ids.length];
        }

        /**
         * Adds a sled and counts its ID as the runtime does: one more each time the function address changes. The
         * runtime takes address 0, which a linker leaves for dropped code, as "no function yet" and does not count on.
         */
        public void add(long address, long function, SiteKind kind, boolean always, int version) {
            int id = 1;
            if (functions > 0) {
                long previous = functionAddresses[functions - 1];
                id = ids[functions - 1] + (previous == function || previous == 0 ? 0 : 1);
            }
            add(id, address, function, kind, always, version);
        }

        @SuppressWarnings("EnumOrdinal") // The constants stand in the order of their codes.
        public void add(int id, long address, long function, SiteKind kind, boolean always, int version) {
            if (functions == 0 || functionAddresses[functions - 1] != function || ids[functions - 1] != id) {
                startFunction(id, function);
            }
            if (sleds == addresses.length) {
                addresses = Arrays.copyOf(addresses, sleds * 2);
                flags = Arrays.copyOf(flags, sleds * 2);
            }
            addresses[sleds] = address;
            flags[sleds++] = (byte) (kind.ordinal() | (always ? ALWAYS : 0) | version << VERSION_SHIFT);
        }

        private void startFunction(int id, long address) {
            if (functions == ids.length) {
                ids = Arrays.copyOf(ids, functions * 2);
                firstSleds = Arrays.copyOf(firstSleds, functions * 2);
                functionAddresses = Arrays.copyOf(functionAddresses, functions * 2);
            }
            ids[functions] = id;
            firstSleds[functions] = sleds;
            functionAddresses[functions++] = address;
            idsCountUp &= id == functions;
        }

        int functionCount() {
            return functions;
        }

        public SledTable build() {
            return new SledTable(this);
        }
    }
}
