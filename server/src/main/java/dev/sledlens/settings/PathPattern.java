package dev.sledlens.settings;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file or a glob. A path that exists as written is never a glob, whatever characters it holds. */
public final class PathPattern {
    /** The most folder entries that one search reads. */
    static final int MAX_ENTRIES = 200_000;

    /** {@code complete} is false if the search stopped at its bound. */
    public record Matches(List<Path> files, boolean complete) {}

    private final String text;
    private final WrittenPath path;
    private final int wildcard;
    private final Path prefix;
    private SearchedFolders searched = new SearchedFolders();
    private @Nullable Matches last;

    private PathPattern(String text, WrittenPath path) {
        this.text = text;
        this.path = path;
        String rest = path.rest();
        this.wildcard = Glob.firstWildcard(rest);
        String fixed = wildcard < 0 ? rest : rest.substring(0, rest.lastIndexOf('/', wildcard) + 1);
        this.prefix = path.start().resolve(fixed).normalize();
        if (wildcard >= 0) {
            // Refuses too many choices now, while the fault can be shown on its line.
            Glob.alternatives(rest);
        }
    }

    /** Throws an {@link InvalidPathException} if the text cannot name files on this system. */
    public static PathPattern of(Path root, String text) {
        return new PathPattern(text, WrittenPath.of(root, text));
    }

    /** As the user wrote it. */
    public String text() {
        return text;
    }

    public boolean isGlob() {
        return wildcard >= 0 && !GlobWalk.existsLiterally(path.start(), path.rest());
    }

    /** The file, or the folder in which the glob starts. */
    public Path base() {
        return wildcard < 0 || isGlob() ? prefix : path.resolve();
    }

    /** The regular files and .dSYM folders that match now, sorted. To keep watch, use {@link #poll}. */
    public List<Path> matches() {
        return search().files();
    }

    /** For a caller that asks every second: in a large tree it costs little, and may lag by some calls. */
    public synchronized Matches poll() {
        return last == null || !isGlob() || searched.mayHaveChanged() ? search() : last;
    }

    /** Reads every folder that the glob reaches. */
    public synchronized Matches search() {
        if (isGlob()) {
            searched = new SearchedFolders();
            last = GlobWalk.run(path.start(), path.rest(), MAX_ENTRIES, searched);
            return last;
        }
        Path file = base();
        return new Matches(Files.isRegularFile(file) ? List.of(file) : List.of(), true);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PathPattern pattern
                && text.equals(pattern.text)
                && path.start().equals(pattern.path.start());
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
