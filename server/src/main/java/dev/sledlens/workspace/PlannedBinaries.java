package dev.sledlens.workspace;

import dev.sledlens.bytes.FileStamp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What depends on the binaries of all workspace folders together. */
final class PlannedBinaries {
    /** The most that the temporary copy of one file, and those of all binaries, may take. */
    private static final long MAX_COPY = 128L << 20;

    private static final long MAX_COPIES = 512L << 20;

    private final List<Path> all = new ArrayList<>();
    private final Map<Path, List<Path>> byFileName = new HashMap<>();

    PlannedBinaries(List<LoadPlan> plans) {
        for (LoadPlan plan : plans) {
            for (LoadPlan.Wanted wanted : plan.binaries()) {
                Path path = wanted.files().binary();
                all.add(path);
                byFileName
                        .computeIfAbsent(path.getFileName(), name -> new ArrayList<>())
                        .add(path);
            }
        }
    }

    boolean areMany() {
        return all.size() > BinaryDemand.FEW;
    }

    boolean contains(Path binary) {
        return namesakes(binary).contains(binary);
    }

    /** Whether a binary is gone while others are there, and so is not merely part of a build that was cleaned. */
    boolean isDeleted(Path binary) {
        return !Files.exists(binary) && all.stream().anyMatch(Files::exists);
    }

    /** The size up to which files are copied aside. */
    long maxCopy() {
        if (areMany()) {
            return 0;
        }
        long bytes = 0;
        for (Path binary : all) {
            FileStamp stamp = FileStamp.find(binary);
            bytes += stamp == null || stamp.size() > MAX_COPY ? 0 : stamp.size();
        }
        return bytes > MAX_COPIES ? MAX_COPIES / all.size() : MAX_COPY;
    }

    /** The shortest end of a binary's path that no other binary has. */
    String name(Path binary) {
        for (int from = binary.getNameCount() - 1; from > 0; from--) {
            Path end = binary.subpath(from, binary.getNameCount());
            boolean unique = true;
            for (Path other : namesakes(binary)) {
                unique &= other.equals(binary) || !other.endsWith(end);
            }
            if (unique) {
                return end.toString();
            }
        }
        return binary.toString();
    }

    private List<Path> namesakes(Path binary) {
        return byFileName.getOrDefault(binary.getFileName(), List.of());
    }
}
