package dev.sledlens.xray;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.SortedKeys;
import java.util.Arrays;

/**
 * {@code xray_fn_idx}, in which {@code __xray_patch_function} and {@code __xray_function_address} look an ID up. After
 * identical code folding its IDs can differ from those of the sled table.
 */
public final class FunctionIndex {
    private static final String NAME = "xray_fn_idx";
    private static final long NO_SLED = -1;

    private final SledTable table;

    /** The elements by their first sled. An element's ID is its position plus one. */
    private final SortedKeys elements;

    private FunctionIndex(SledTable table, long[] firstSleds) {
        this.table = table;
        this.elements = new SortedKeys(firstSleds);
    }

    /** Empty for a file without an index, one that is not linked yet, or one that the table is not from. */
    public static FunctionIndex read(BinaryFile file, SledTable table) {
        Section index = file.section(NAME);
        Section sleds = file.section(SledSection.NAME);
        LongArrayList firstSleds = new LongArrayList();
        int wordSize = file.wordSize();
        long entrySize = (long) SledSection.WORDS_PER_ENTRY * wordSize;
        if (index != null
                && sleds != null
                && file.kind() != BinaryFile.Kind.OBJECT
                && sleds.size() == table.sledCount() * entrySize) {
            AddressFields fields = new AddressFields(file, index);
            Cursor cursor = new Cursor(index.bytes(), file.order(), SledSection.SCAN_WINDOW);
            // Each element has a sled of its own, so there are no more elements than sleds.
            long count = Math.min(cursor.remaining() / (2L * wordSize), table.sledCount());
            for (; count > 0; count--) {
                long begin = readElement(cursor, wordSize, fields, sleds);
                firstSleds.add(sleds.contains(begin) ? (begin - sleds.address()) / entrySize : NO_SLED);
            }
        }
        return new FunctionIndex(table, firstSleds.toArray());
    }

    /**
     * The address of an element's first sled entry. From LLVM 17 an element is {relative begin, count}, and before it
     * {begin, end}. Nothing marks the layout and one program can mix both, but only an end points into the table.
     */
    private static long readElement(Cursor cursor, int wordSize, AddressFields fields, Section sleds) {
        long offset = cursor.position();
        long first = cursor.unsigned(wordSize);
        long second = cursor.unsigned(wordSize);
        boolean absolute = second == 0 || (sleds.contains(first) && sleds.contains(second - 1));
        return absolute ? fields.absolute(offset, first) : fields.relative(offset, first);
    }

    /** The IDs by which {@code __xray_patch_function} reaches a function of the table, in ascending order. */
    public int[] indexIds(int function) {
        int first = elements.ceiling(table.firstSled(function));
        int[] ids = new int[elements.ceiling(table.endSled(function)) - first];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = elements.position(first + i) + 1;
        }
        Arrays.sort(ids);
        return ids;
    }
}
