package dev.sledlens.testing;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.OpenFile;

/** The build IDs of the binaries in testdata/, for the manifests that tests write. */
public final class BuildIds {
    private BuildIds() {}

    public static String of(String fixture) {
        try (OpenFile file = new OpenFile(TestData.path(fixture))) {
            return BinaryFiles.open(file).buildId();
        }
    }
}
