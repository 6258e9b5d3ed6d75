package dev.sledlens.compileflags;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.model.FlagSource;
import dev.sledlens.model.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Reads the files that one command names, and notes the first that may not be as the compiler saw it. */
final class SideFiles {
    private static final int MAX_BYTES = 16 << 20;

    private final String folder;
    private final FileTime linked;
    private @Nullable String unreadable;
    private @Nullable String newer;

    /** {@code folder} is where the command ran. */
    SideFiles(String folder, FileTime linked) {
        this.folder = folder;
        this.linked = linked;
    }

    /** Null if there is no such file, or it is too large. */
    @Nullable
    String read(String name) {
        Path file = existing(folder, name);
        String text = file == null ? null : textOf(file);
        if (file == null || text == null) {
            noteUnreadable(name);
        } else {
            noteAge(file, name);
        }
        return text;
    }

    void noteUnreadable(String name) {
        unreadable = unreadable != null ? unreadable : name;
    }

    void noteAge(Path file, String name) {
        FileStamp stamp = FileStamp.find(file);
        if (newer == null && (stamp == null || stamp.modified().compareTo(linked) > 0)) {
            newer = name;
        }
    }

    FlagSource sourceNamed(@Nullable String database, boolean ofThisBuild) {
        return new FlagSource(database, ofThisBuild, newer, unreadable);
    }

    /** The regular file of a name in a folder, both as a build spelt them. */
    static @Nullable Path existing(String folder, String name) {
        try {
            Path file = Path.of(SourceFile.join(folder, name));
            return Files.isRegularFile(file) ? file : null;
        } catch (InvalidPathException ofAnotherSystem) {
            return null;
        }
    }

    static @Nullable String textOf(Path file) {
        try {
            return Files.size(file) > MAX_BYTES
                    ? null
                    : new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
        } catch (IOException failure) {
            return null;
        }
    }
}
