package dev.sledlens.dwarf;

import com.carrotsearch.hppc.BitSet;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Rules out the units in which no entry has a wanted name, without decoding them. That takes the list of a unit's strings
 * that clang writes for DWARF 5, in section 7.26. Any thread may use it.
 */
public final class UnitNameFilter {
    private static final int WINDOW = 1 << 16;

    /** The version and padding that stand between a list's length and its first offset. */
    private static final int HEADER_REST = 4;

    /** All units of a file may share one. */
    private record StringList(ByteSource section, long base) {}

    private final Predicate<String> isWanted;
    private final Map<StringList, Boolean> answers = new ConcurrentHashMap<>();
    private final IdentityHashMap<ByteSource, BitSet> unwantedBySection = new IdentityHashMap<>();

    public UnitNameFilter(Predicate<String> isWanted) {
        this.isWanted = isWanted;
    }

    public boolean mayHaveName(Unit unit) {
        UnitLayout layout = unit.layout;
        try {
            return unit.isSplit()
                    || layout.strOffsetsBase() == 0
                    || !new UnitReader(layout).abbreviations.indexAllNames()
                    || answers.computeIfAbsent(
                            new StringList(layout.sections().strOffsets(), layout.strOffsetsBase()),
                            list -> listsAny(layout, unwantedIn(layout.sections())));
        } catch (BadInputException damaged) {
            // Decoding the unit reports the damage.
            return true;
        }
    }

    /**
     * A linker may store a string as the tail of a longer one, so an offset that is not ruled out yet is read. Threads may
     * undo each other's marks, which costs only another reading.
     */
    private boolean listsAny(UnitLayout layout, BitSet unwanted) {
        DebugSections sections = layout.sections();
        int size = layout.encoding().offsetSize();
        Cursor strings = new Cursor(sections.str(), sections.order());
        Cursor list = new Cursor(sections.strOffsets(), sections.order(), WINDOW);
        long length = list.seek(layout.strOffsetsBase() - HEADER_REST - size).unsigned(size);
        long end = list.position() + length;
        for (list.seek(layout.strOffsetsBase()); list.position() < end; ) {
            long offset = list.unsigned(size);
            if (offset < 0 || offset >= sections.str().size()) {
                return true;
            }
            if (!unwanted.get(offset)) {
                if (isWanted.test(strings.seek(offset).string())) {
                    return true;
                }
                unwanted.set(offset);
            }
        }
        return false;
    }

    /** The offsets of the whole strings that are not wanted. */
    private synchronized BitSet unwantedIn(DebugSections sections) {
        return unwantedBySection.computeIfAbsent(sections.str(), section -> {
            BitSet offsets = new BitSet(section.size());
            for (Cursor strings = new Cursor(section, sections.order(), WINDOW); strings.remaining() > 0; ) {
                long offset = strings.position();
                if (!isWanted.test(strings.string())) {
                    offsets.set(offset);
                }
            }
            return offsets;
        });
    }
}
