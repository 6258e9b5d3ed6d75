package dev.sledlens.dwarf;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.model.SourceFile;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** A compilation unit. It holds what its root entry says and a hash of each file name; the rest is read when asked. */
public final class Unit {
    final UnitLayout layout;
    final boolean partial;

    private final SourceFile mainFile;
    private final int[] nameHashes;
    private final SplitUnits.@Nullable DwoLink split;

    /** Kept, since GCC puts its abbreviation far down the table. Nothing changes it after the constructor. */
    final DieAttributes root = new DieAttributes();

    Unit(DwarfContext owner, UnitHeader header, Cursors cursors, LongIntHashMap knownNameHashes) {
        UnitLayout bare = UnitLayout.bare(owner, owner.sections, header);
        partial = new UnitReader(bare, cursors).readRoot(root) == Abbreviation.TAG_PARTIAL_UNIT;
        UnitReader reader = new UnitReader(bare.withBases(root), cursors);
        String folder = reader.string(root, DieAttributes.COMP_DIR);
        layout = reader.layout.startingAt(reader.address(root, DieAttributes.LOW_PC), folder);
        split = root.has(DieAttributes.DWO_NAME)
                ? new SplitUnits.DwoLink(
                        reader.string(root, DieAttributes.DWO_NAME),
                        root.has(DieAttributes.GNU_DWO_ID) ? root.value(DieAttributes.GNU_DWO_ID) : header.dwoId(),
                        root.value(DieAttributes.GNU_RANGES_BASE))
                : null;
        if (partial) {
            nameHashes = new int[0];
            mainFile = new SourceFile("", "");
            return;
        }
        FileTable files = new UnitReader(layout, cursors).files();
        nameHashes = files == null ? new int[0] : files.nameHashes(knownNameHashes);
        mainFile = mainFile(files, folder, reader.string(root, DieAttributes.NAME));
    }

    /**
     * Takes the checksum from the file list, and the name too if the root has none. rustc appends "/@/" and a hash to
     * the name.
     */
    private static SourceFile mainFile(@Nullable FileTable files, String folder, String name) {
        int rustSuffix = name.indexOf("/@/");
        String path = SourceFile.join(folder, rustSuffix < 0 ? name : name.substring(0, rustSuffix));
        if (files == null || files.count() == 0) {
            return new SourceFile(path, "");
        }
        if (name.isEmpty()) {
            return files.likelyMainFile();
        }
        return files.hasChecksums() && files.at(0).path().equals(path) ? files.at(0) : new SourceFile(path, "");
    }

    /** The file that was given to the compiler. */
    public SourceFile mainFile() {
        return mainFile;
    }

    /** Whether the unit's entries are in a .dwo or .dwp file. */
    public boolean isSplit() {
        return split != null;
    }

    public String compilationFolder() {
        return layout.compilationFolder().replace('\\', '/');
    }

    /** The hashes of the names in its file list, as {@link #nameHash} gives them. */
    public int[] nameHashes() {
        return nameHashes.clone();
    }

    public static int nameHash(String fileName) {
        return FileTable.nameHash(fileName);
    }

    /** The files whose name has a {@link #nameHash}: those of that name in any letter case, and by chance others. */
    public Set<SourceFile> filesNamed(int hash) {
        Set<SourceFile> found = new LinkedHashSet<>();
        FileTable files = null;
        for (int i = 0; i < nameHashes.length; i++) {
            if (nameHashes[i] == hash) {
                files = files != null ? files : new UnitReader(layout).files();
                if (files != null && i < files.count()) {
                    found.add(files.at(i));
                }
            }
        }
        return found;
    }

    /** The compiler's name and version; empty for a split unit. */
    public String producer() {
        UnitReader reader = new UnitReader(layout);
        return reader.string(root, DieAttributes.PRODUCER);
    }

    /** Without its split part, a unit still has its line table: the problem is reported and the skeleton read. */
    public UnitCode readCode() {
        DwarfContext owner = layout.owner();
        if (split != null && owner.splitInputs != null) {
            try {
                return new UnitCode(new SplitUnits(layout, split, owner.problems).find(owner.splitInputs));
            } catch (BadInputException missing) {
                owner.problems.accept(missing.fault());
            }
        }
        return new UnitCode(layout);
    }

    public LineTable readLines(LongPredicate isLinked) {
        return LineProgram.run(new UnitReader(layout), isLinked);
    }
}
