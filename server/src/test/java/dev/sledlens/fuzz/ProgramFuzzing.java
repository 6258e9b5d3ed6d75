package dev.sledlens.fuzz;

import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.SourceFile;
import dev.sledlens.program.DebugCoverage;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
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
        try (Program program =
                Program.load(new ProgramFiles(binary, null, null, List.of(), false), true, Progress.NONE)) {
            program.debug().readAll();
            FunctionCatalog catalog = new FunctionCatalog(program, program.table());
            int[] functions =
                    IntStream.range(0, program.table().functionCount()).toArray();
            IntFunction<DescribedFunction> listing =
                    catalog.stream(functions, file -> null).reader();
            catalog.at(functions, Progress.NONE);
            for (int function : functions) {
                var unused = listing.apply(function);
                program.files().orElse(() -> program.table().patchIds(function), new int[0]);
                catalog.names().of(function);
            }
            catalog.names().index();
            new DebugCoverage(program)
                    .filesWithCode().stream().limit(MAX_FILES).forEach(file -> explore(catalog, file));
        }
    }

    private static void explore(FunctionCatalog catalog, SourceFile file) {
        for (LineFunctions line : catalog.inFile(Set.of(file), Progress.NONE).lines()) {
            catalog.describe(line.instrumented(), Progress.NONE);
            line.uninstrumented().forEach(catalog.names()::of);
        }
    }
}
