package dev.sledlens.fuzz;

import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SourceFile;
import dev.sledlens.program.AllPlaces;
import dev.sledlens.program.LineSites;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import dev.sledlens.program.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Loads a whole program from files, and asks what the lenses and the command line ask of its debug information. */
abstract class ProgramFuzzing implements FuzzTarget {
    private static final int MAX_FILES = 8;

    private Path folder;

    Path write(String name, byte[] contents) {
        try {
            if (folder == null) {
                folder = Files.createTempDirectory("sledlens-fuzz");
                folder.toFile().deleteOnExit();
            }
            folder.resolve(name).toFile().deleteOnExit();
            // Overwriting would make some file systems wait for the disk.
            Files.deleteIfExists(folder.resolve(name));
            return Files.write(folder.resolve(name), contents);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static void explore(Path binary) {
        try (Program program = Program.load(new ProgramFiles(binary, null, null, List.of()), true, Progress.NONE)) {
            Sources sources = program.sources();
            sources.check(Progress.NONE);
            int[] functions =
                    IntStream.range(0, program.table().functionCount()).toArray();
            AllPlaces places = new AllPlaces(program, functions);
            sources.findPlaces(functions, Progress.NONE);
            for (int function : functions) {
                places.place(function);
                program.indexIds(function);
                program.names().of(function);
            }
            program.roster();
            sources.filesWithCode().stream().limit(MAX_FILES).forEach(file -> explore(program, file));
        }
    }

    private static void explore(Program program, SourceFile file) {
        for (LineSites line : program.sitesIn(Set.of(file), Progress.NONE).functions()) {
            line.instances().forEach(program.sources()::sledLines);
            line.instances().forEach(program.names()::of);
            line.bare().forEach(program.names()::of);
        }
    }
}
