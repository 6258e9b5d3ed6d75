package dev.sledlens.fuzz;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.stored.ProfileFile;
import dev.sledlens.stored.SavedProfile;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads a saved profile, and uses all of it by writing it again. */
final class ProfileTarget implements FuzzTarget {
    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(List.of(TestData.path("recorded/version-1/shop.profile")));
    }

    @Override
    public void parse(byte[] input) {
        SavedProfile saved = ProfileFile.read(ByteSource.of("input", input));
        saved.profile().merged(saved.profile().ids());
        saved.profile().functions().forEach(function -> function.stats().histogram(6));
        try {
            ProfileFile.write(saved, OutputStream.nullOutputStream());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
