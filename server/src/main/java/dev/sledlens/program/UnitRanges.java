package dev.sledlens.program;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.debugfile.AddressMap;
import dev.sledlens.dwarf.RangeReader;
import dev.sledlens.mechanism.InstrumentedFunctions;
import java.util.ArrayList;
import java.util.List;

/** Finds units by address. Clang writes no .debug_aranges, so the ranges come from the units' root entries. */
final class UnitRanges {
    private static final int MIN_UNITS_PER_THREAD = 8;

    private final List<LinkedUnit> units;
    private final List<LinkedUnit> inObjects = new ArrayList<>();
    private final SortedKeys starts;
    private final long[] ends;
    private final int[] owners;

    UnitRanges(OpenBinary files, InstrumentedFunctions table, List<LinkedUnit> units) {
        this.units = units;
        long[][] ranges = new long[units.size()][];
        Parallel.forEachRange(ranges.length, MIN_UNITS_PER_THREAD, Progress.NONE, (from, to) -> {
            RangeReader reader = new RangeReader();
            for (LinkedUnit unit : units.subList(from, to)) {
                ranges[unit.index] = files.orElseUnchecked(() -> reader.of(unit.dwarf), new long[0]);
            }
        });
        files.opened.verifyUnchanged();
        LongArrayList startList = new LongArrayList();
        LongArrayList endList = new LongArrayList();
        IntArrayList ownerList = new IntArrayList();
        for (LinkedUnit unit : units) {
            if (!unit.wentThroughLinker()) {
                inObjects.add(unit);
                continue;
            }
            long[] own = ranges[unit.index];
            for (int i = 0; i < own.length; i += 2) {
                if (files.isCode(own[i])) {
                    startList.add(files.functionStart(own[i], table));
                    endList.add(own[i + 1]);
                    ownerList.add(unit.index);
                }
            }
        }
        starts = new SortedKeys(startList.toArray());
        ends = endList.toArray();
        owners = ownerList.toArray();
    }

    /** In link order. Several units claim code that the linker folded, and with GNU ld an inline function's too. */
    List<LinkedUnit> at(long address) {
        List<LinkedUnit> found = new ArrayList<>(1);
        for (int rank = starts.floor(address); rank >= 0 && address < ends[starts.position(rank)]; rank--) {
            LinkedUnit unit = units.get(owners[starts.position(rank)]);
            if (found.isEmpty() || found.get(0) != unit) {
                found.add(0, unit);
            }
        }
        for (LinkedUnit unit : inObjects) {
            if (unit.addresses.toDwarf(address) != AddressMap.NONE) {
                found.add(unit);
            }
        }
        return found;
    }
}
