package dev.sledlens.discovery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sledlens.bytes.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A made-up workspace. Its binaries are a bare header, and count as instrumented if the word "sleds" follows. */
final class Folder {
    static final String PLAIN = "\177ELF\2\1" + "\0".repeat(10) + "\3\0";
    static final String INSTRUMENTED = PLAIN + "sleds";

    final Path root;
    /** The files that the search has asked about. */
    final List<Path> judged = new ArrayList<>();

    final BuildFolderSearch search;

    Folder(Path root) {
        this.root = root;
        this.search = new BuildFolderSearch(root, this::isInstrumented);
    }

    boolean isInstrumented(Path file) {
        judged.add(file);
        try {
            return Files.readString(file, ISO_8859_1).endsWith("sleds");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Writes an executable file for each of the names, which spaces part. */
    void write(String names, String content) throws IOException {
        for (String name : names.split(" +", -1)) {
            Path file = root.resolve(name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, content, ISO_8859_1).toFile().setExecutable(true);
        }
    }

    void link(String name, String target) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.createSymbolicLink(root.resolve(name), Path.of(target));
    }

    /** Dates everything back, since the search reads what is fresh again and again. */
    void age() throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.filter(path -> !Files.isSymbolicLink(path)).toList()) {
                Files.setLastModifiedTime(path, FileTime.from(Instant.parse("2020-01-01T00:00:00Z")));
            }
        }
    }

    BuildFolderSearch.Found scan() {
        return search.scan(Progress.NONE);
    }

    List<String> binaries() {
        return names(scan().binaries());
    }

    List<String> names(List<Path> files) {
        return files.stream().map(file -> root.relativize(file).toString()).toList();
    }
}
