package dev.sledlens.program;

import com.carrotsearch.hppc.IntHashSet;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.Progress;
import dev.sledlens.dwarf.Unit;
import java.util.Arrays;

/** The names of the source files that a binary was compiled from, as hashes. It keeps no file open. */
public final class SourceFileNames {
    private final int[] hashes;

    private SourceFileNames(int[] hashes) {
        this.hashes = hashes;
        Arrays.sort(hashes);
    }

    /** Reads each unit's file list, and none of the sites. */
    public static SourceFileNames read(ProgramFiles source) {
        try (FileSet opened = FileSet.forGlance()) {
            IntHashSet hashes = new IntHashSet();
            for (LinkedUnit unit : new DwarfFiles(new OpenBinary(source, opened)).readUnits(Progress.NONE)) {
                hashes.addAll(unit.dwarf.nameHashes());
            }
            return new SourceFileNames(hashes.toArray());
        }
    }

    /** True for each of its files, and by chance for a few others. */
    public boolean mayInclude(String fileName) {
        return Arrays.binarySearch(hashes, Unit.nameHash(fileName)) >= 0;
    }
}
