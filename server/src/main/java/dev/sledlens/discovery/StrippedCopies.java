package dev.sledlens.discovery;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Tells a stripped copy, as an install step leaves it, from a newer build. */
final class StrippedCopies {
    private StrippedCopies() {}

    /** The build that a binary was stripped from, or else the binary itself. */
    static Path original(Path binary, List<Path> builds) {
        Path fullest = binary;
        for (Path build : builds) {
            fullest = !build.equals(fullest) && isStrippedFrom(fullest, build) ? build : fullest;
        }
        return fullest;
    }

    private static boolean isStrippedFrom(Path copy, Path original) {
        try {
            if (FileStamp.of(copy).size() >= FileStamp.of(original).size()) {
                return false;
            }
            BinaryFile less = BinaryFiles.open(FileSet.borrow(copy));
            BinaryFile more = BinaryFiles.open(FileSet.borrow(original));
            return (less.symbolCount() < more.symbolCount()
                            || less.sections().size() < more.sections().size())
                    && Objects.equals(less.buildId(), more.buildId())
                    && layout(less).equals(layout(more));
        } catch (BadInputException | FileChangedException beingWritten) {
            return false;
        }
    }

    /** Where the loaded sections lie, since not every linker writes a build ID. */
    private static List<Long> layout(BinaryFile binary) {
        List<Long> layout = new ArrayList<>();
        for (Section section : binary.sections()) {
            if (section.address() != 0) {
                layout.add(section.address());
                layout.add(section.size());
            }
        }
        return layout;
    }
}
