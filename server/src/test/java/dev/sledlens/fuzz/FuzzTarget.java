package dev.sledlens.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One parser under test. It must give a result or throw BadInputException, whatever the bytes. */
interface FuzzTarget {
    /** Valid inputs to mutate. */
    List<byte[]> seeds() throws IOException;

    void parse(byte[] input);

    static List<byte[]> read(List<Path> files) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        for (Path file : files) {
            contents.add(Files.readAllBytes(file));
        }
        return contents;
    }

    /** The target that a class of this package implements: "Elf" names ElfTarget. */
    static FuzzTarget named(String name) {
        try {
            return Class.forName("dev.sledlens.fuzz." + name + "Target")
                    .asSubclass(FuzzTarget.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new IllegalArgumentException("no fuzz target is named " + name, failure);
        }
    }
}
