package dev.sledlens.workspace;

import dev.sledlens.program.Program;
import dev.sledlens.settings.Settings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A build as one workspace folder's settings see it.
 *
 * @param name its file name, with as many folders as tell it from the others
 * @param objectId 0 for an executable; for a library, null unless the settings give it
 */
public record LoadedBinary(Build build, String name, Settings settings, SourcePaths paths, @Nullable Integer objectId) {
    static LoadedBinary of(Build build, String name, Path root, Settings settings, @Nullable Integer givenObjectId) {
        Program program = build.program();
        Integer objectId = givenObjectId != null || program.isLibrary() ? givenObjectId : Integer.valueOf(0);
        return new LoadedBinary(build, name, settings, new SourcePaths(program, root, settings.sourceMap()), objectId);
    }

    public Program program() {
        return build.program();
    }

    /** A library that merely has probes, as a copy of libstdc++ does, is no reason for a pop-up. */
    Problem.Level problemLevel() {
        boolean wanted =
                program().table().functionCount() > 0 || !settings.binaries().isEmpty() || paths.hasFoundSources();
        return wanted ? Problem.Level.WARNING : Problem.Level.NOTE;
    }

    /** Whether the runtime might have given it this number. A library's is not in its file. */
    public boolean mayBeObject(int object) {
        Program program = program();
        if (objectId != null) {
            return objectId == object && program.isLinked();
        }
        return object > 0 && !program.isNeverPatched();
    }
}
