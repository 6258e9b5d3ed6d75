package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the debug files that the debuginfod clients of elfutils (gdb, perf) and LLVM (lldb) have already downloaded. */
final class DebuginfodCaches {
    private static final int MAX_LLVM_FILES = 2_000;

    private final List<Path> folders = new ArrayList<>();

    DebuginfodCaches(Map<String, String> environment) {
        Path here = Path.of("");
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        String xdg = environment.getOrDefault("XDG_CACHE_HOME", "");
        String cache = xdg.isEmpty() ? home + "/.cache" : xdg;
        for (String folder : List.of(
                environment.getOrDefault("DEBUGINFOD_CACHE_PATH", ""),
                cache + "/debuginfod_client",
                home + "/.debuginfod_client_cache",
                cache + "/llvm-debuginfod/client")) {
            if (!folder.isEmpty()) {
                DebugFileLocations.add(folders, here, folder);
            }
        }
    }

    /** The paths to try, some of which may not exist yet. */
    List<Path> candidates(String buildId) {
        List<Path> paths = new ArrayList<>();
        for (Path folder : folders) {
            if (Files.isDirectory(folder)) {
                Path file = folder.resolve(buildId).resolve("debuginfo");
                FileStamp stamp = FileStamp.find(file);
                // elfutils remembers a failed download as an empty file.
                if (stamp == null || stamp.size() > 0) {
                    paths.add(file);
                }
                paths.addAll(cachedByLlvm(folder, buildId));
            }
        }
        return paths;
    }

    /** LLVM names a file by a hash of its URL, and changed the hash in version 17, so the build ID inside decides. */
    private static List<Path> cachedByLlvm(Path folder, String buildId) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> String.valueOf(file.getFileName()).startsWith("llvmcache-"))
                    .limit(MAX_LLVM_FILES)
                    .filter(file -> isDebugFileOf(file, buildId))
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private static boolean isDebugFileOf(Path path, String buildId) {
        try {
            BinaryFile file = BinaryFiles.open(FileSet.borrow(path));
            return buildId.equals(file.buildId()) && file.hasDebugInfo();
        } catch (BadInputException | FileChangedException sourceOrPartialDownload) {
            return false;
        }
    }
}
