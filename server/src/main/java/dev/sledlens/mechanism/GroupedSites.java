package dev.sledlens.mechanism;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteKind;
import java.util.ArrayList;
import java.util.List;

/** Sites without IDs, grouped by function. Functions are in address order, and so are the sites of each. */
public final class GroupedSites {
    private final long[] addresses;
    private final byte[] kinds;
    /** Ends with the number of sites that lie in a function. The others follow them. */
    private final int[] firstSites;

    private final SortedKeys functions;

    private GroupedSites(long[] addresses, byte[] kinds, int[] firstSites, long[] functionAddresses) {
        this.addresses = addresses;
        this.kinds = kinds;
        this.firstSites = firstSites;
        this.functions = new SortedKeys(functionAddresses);
    }

    int count() {
        return addresses.length;
    }

    /** Their addresses. */
    SortedKeys functions() {
        return functions;
    }

    List<Site> of(int function) {
        return between(firstSites[function], firstSites[function + 1]);
    }

    List<Site> inNoFunction() {
        return between(firstSites[functions.size()], count());
    }

    private List<Site> between(int first, int end) {
        List<Site> sites = new ArrayList<>(end - first);
        for (int site = first; site < end; site++) {
            sites.add(new Site(SiteKind.ofCode(kinds[site]), addresses[site]));
        }
        return sites;
    }

    /** Collects sites in any order. One that is added twice, as that of folded functions is, counts once. */
    public static final class Builder {
        private final LongArrayList addresses = new LongArrayList();
        private final LongArrayList owners = new LongArrayList();
        private final ByteArrayList kinds = new ByteArrayList();

        public void reserve(int count) {
            addresses.ensureCapacity(count);
            owners.ensureCapacity(count);
            kinds.ensureCapacity(count);
        }

        /** {@code function} may be {@link SiteOwners#NONE}. */
        @SuppressWarnings("EnumOrdinal") // The constants stand in the order of their codes.
        public void add(long function, long address, SiteKind kind) {
            addresses.add(address);
            owners.add(function == SiteOwners.NONE ? Long.MAX_VALUE : function);
            kinds.add((byte) kind.ordinal());
        }

        public boolean isEmpty() {
            return addresses.isEmpty();
        }

        public long firstAddress() {
            return addresses.get(0);
        }

        public GroupedSites build() {
            SortedKeys byAddress = new SortedKeys(addresses.toArray());
            long[] ownerOfRank = new long[byAddress.size()];
            for (int rank = 0; rank < ownerOfRank.length; rank++) {
                ownerOfRank[rank] = owners.get(byAddress.position(rank));
            }
            SortedKeys byOwner = new SortedKeys(ownerOfRank);
            LongArrayList sorted = new LongArrayList(ownerOfRank.length);
            ByteArrayList sortedKinds = new ByteArrayList(ownerOfRank.length);
            IntArrayList firstSites = new IntArrayList(ownerOfRank.length + 1);
            LongArrayList functions = new LongArrayList(ownerOfRank.length);
            for (int rank = 0; rank < ownerOfRank.length; rank++) {
                int site = byAddress.position(byOwner.position(rank));
                if (rank == 0 || byOwner.key(rank) != byOwner.key(rank - 1)) {
                    firstSites.add(sorted.size());
                    functions.add(byOwner.key(rank));
                } else if (sorted.get(sorted.size() - 1) == addresses.get(site)) {
                    continue;
                }
                sorted.add(addresses.get(site));
                sortedKinds.add(kinds.get(site));
            }
            if (functions.removeLast(Long.MAX_VALUE) < 0) {
                firstSites.add(sorted.size());
            }
            return new GroupedSites(sorted.toArray(), sortedKinds.toArray(), firstSites.toArray(), functions.toArray());
        }
    }
}
