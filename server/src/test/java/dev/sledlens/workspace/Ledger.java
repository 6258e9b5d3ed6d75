package dev.sledlens.workspace;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;

/** A workspace with the source of testdata/edits and one of its builds. Each step is a minute later than the last. */
final class Ledger {
    final Path source;
    final Path binary;
    private Instant clock = Instant.now().minusSeconds(3600);

    Ledger(Path folder, String build) throws IOException {
        source = folder.resolve("ledger.cpp");
        binary = Files.createDirectories(folder.resolve("build")).resolve("ledger");
        write(firstText());
        link(build);
    }

    static String firstText() throws IOException {
        return Files.readString(TestData.path("edits/ledger.cpp"));
    }

    static String secondText() throws IOException {
        return Files.readString(TestData.path("edits/next/ledger.cpp"));
    }

    static String title(int id) {
        return "XRay #" + id + " · 1 entry · 1 exit · 0 tail";
    }

    void write(String text) throws IOException {
        touch(Files.writeString(source, text));
    }

    /** Makes a new file, as linkers do. */
    void link(String build) throws IOException {
        Path output = Files.copy(TestData.path("edits/" + build), source.resolveSibling("output.tmp"));
        touch(output);
        Files.move(output, binary, ATOMIC_MOVE);
    }

    void touch(Path file) throws IOException {
        clock = clock.plusSeconds(60);
        Files.setLastModifiedTime(file, FileTime.from(clock));
    }
}
