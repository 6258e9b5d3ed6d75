package dev.sledlens.stored;

import dev.sledlens.bytes.ByteSource;
import java.io.IOException;
import java.io.OutputStream;

/** Reads and writes the {@code profile} format. */
public final class ProfileFile {
    private static final StoredFormat<ProfileDocument> FORMAT = new StoredFormat<>("profile", 1, ProfileDocument.class);

    private ProfileFile() {}

    public static boolean recognizes(ByteSource source) {
        return FORMAT.recognizes(source);
    }

    public static SavedProfile read(ByteSource source) {
        return FORMAT.read(source).toSavedProfile();
    }

    /** Distributions, slowest calls and the call tree are thinned out, so that the file stays small. */
    public static void write(SavedProfile saved, OutputStream out) throws IOException {
        FORMAT.write(ProfileDocument.of(saved), out);
    }
}
