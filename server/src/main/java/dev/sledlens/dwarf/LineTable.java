package dev.sledlens.dwarf;

import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a unit's line table. A sequence is a run of rows whose last marks the end of its code. */
public final class LineTable {
    public static final LineTable EMPTY =
            new LineTable(new long[0], new int[0], new int[0], new int[] {0}, new SourceFile[0]);

    private final long[] addresses;
    private final int[] lines;
    private final int[] fileNumbers;
    private final int[] sequenceStarts;
    private final @Nullable SourceFile[] files;
    private final SortedKeys byStart;

    /** {@code sequenceStarts} ends with the number of rows. */
    LineTable(long[] addresses, int[] lines, int[] fileNumbers, int[] sequenceStarts, @Nullable SourceFile[] files) {
        this.addresses = addresses;
        this.lines = lines;
        this.fileNumbers = fileNumbers;
        this.sequenceStarts = sequenceStarts;
        this.files = files;
        long[] starts = new long[sequenceStarts.length - 1];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = addresses[sequenceStarts[i]];
        }
        byStart = new SortedKeys(starts);
    }

    public int rowCount() {
        return addresses.length;
    }

    public long address(int row) {
        return addresses[row];
    }

    public @Nullable SourceLine place(int row) {
        int file = fileNumbers[row];
        return SourceLine.of(file >= 0 && file < files.length ? files[file] : null, lines[row]);
    }

    /** The line of the instruction at an address: in inlined code, the innermost. */
    public @Nullable SourceLine placeAt(long address) {
        int rank = byStart.floor(address);
        return rank < 0 ? null : placeIn(byStart.position(rank), address);
    }

    /** As {@link #placeAt}, but one for each of the functions that the linker folded into that code. */
    public List<SourceLine> placesAt(long address) {
        List<SourceLine> places = new ArrayList<>(1);
        int last = byStart.floor(address);
        for (int rank = last; rank >= 0 && byStart.key(rank) == byStart.key(last); rank--) {
            SourceLine place = placeIn(byStart.position(rank), address);
            if (place != null) {
                places.add(place);
            }
        }
        return places;
    }

    private @Nullable SourceLine placeIn(int sequence, long address) {
        int low = sequenceStarts[sequence];
        int high = sequenceStarts[sequence + 1] - 1;
        if (address >= addresses[high]) {
            return null;
        }
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (addresses[middle] <= address) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return place(low);
    }
}
