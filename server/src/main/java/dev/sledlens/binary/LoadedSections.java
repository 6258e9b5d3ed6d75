package dev.sledlens.binary;

import dev.sledlens.bytes.SortedKeys;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the section that the loader puts at an address. */
public final class LoadedSections {
    private final List<Section> loaded = new ArrayList<>();
    private final SortedKeys starts;

    public LoadedSections(BinaryFile file) {
        for (Section section : file.sections()) {
            if (section.size() != 0 && (section.address() != 0 || section.executable())) {
                loaded.add(section);
            }
        }
        long[] addresses = new long[loaded.size()];
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = loaded.get(i).address();
        }
        starts = new SortedKeys(addresses);
    }

    public @Nullable Section at(long address) {
        int rank = starts.floor(address);
        Section section = rank < 0 ? null : loaded.get(starts.position(rank));
        return section != null && section.contains(address) ? section : null;
    }

    public boolean isCode(long address) {
        Section section = at(address);
        return section != null && section.executable();
    }
}
