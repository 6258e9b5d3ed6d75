package dev.sledlens.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;

/** A folder that a test fills from testdata/, as a user's checkout and build would. */
public record Project(Path root) {
    /** testdata/workspace's calc.cpp and calc.h, not yet built. */
    public static Project calcSources(Path root) throws IOException {
        return new Project(root).add("workspace/calc.cpp", "workspace/calc.h");
    }

    /** The same with build/calc. */
    public static Project calc(Path root) throws IOException {
        return calcSources(root).put("workspace/calc", "build/calc");
    }

    /** The program and library that wrote the logs of testdata/traces. */
    public static Project workload(Path root) throws IOException {
        return new Project(root)
                .add("traces/workload.cpp", "traces/library.cpp", "workspace/workload", "workspace/libtraced.so");
    }

    /** testdata/calls: a program whose source fixes its calls and their times, with its log. */
    public static Project store(Path root) throws IOException {
        return new Project(root).add("calls/store.cpp", "calls/store", "calls/xray-log.store");
    }

    /** Into the root, under their own names. */
    public Project add(String... fixtures) throws IOException {
        for (String fixture : fixtures) {
            put(fixture, Path.of(fixture).getFileName().toString());
        }
        return this;
    }

    /** As a new file, which is how a linker replaces one. */
    public Project put(String fixture, String name) throws IOException {
        write(name, Files.readAllBytes(TestData.path(fixture)));
        return this;
    }

    /** Only the first bytes. */
    public Project putCut(String fixture, String name, int length) throws IOException {
        return write(name, Arrays.copyOf(Files.readAllBytes(TestData.path(fixture)), length));
    }

    public Project write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    public Project write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(path(name).getParent());
        Path draft = Files.write(root.resolve(".draft"), bytes);
        Files.move(draft, path(name), StandardCopyOption.ATOMIC_MOVE);
        return this;
    }

    public Project settings(String yaml) throws IOException {
        return write(".sledlens.yaml", yaml);
    }

    /** Dates a file some time before another. */
    public Project date(String name, Duration before, String other) throws IOException {
        Instant time = Files.getLastModifiedTime(path(other)).toInstant().minus(before);
        Files.setLastModifiedTime(path(name), FileTime.from(time));
        return this;
    }

    public Path path(String name) {
        return root.resolve(name);
    }

    public TestClient edit() {
        return TestClient.start(root);
    }
}
