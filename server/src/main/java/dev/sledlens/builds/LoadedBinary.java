package dev.sledlens.builds;

import dev.sledlens.model.PackedId;
import dev.sledlens.program.Program;
import dev.sledlens.settings.Settings;
import dev.sledlens.sourcemap.LocalFiles;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.Problem;
import org.jspecify.annotations.Nullable;

/** A build as one workspace folder's settings see it. */
public record LoadedBinary(Build build, BinaryInfo info, Settings settings, SourcePaths paths) {
    /** {@code name} is its file name, with as many folders as tell it from the others. */
    public static LoadedBinary of(
            Build build, String name, LocalFiles workspaceFiles, Settings settings, @Nullable Integer givenObjectId) {
        Program program = build.program();
        Integer objectId = givenObjectId != null || program.isLibrary() ? givenObjectId : Integer.valueOf(0);
        return new LoadedBinary(
                build,
                new BinaryInfo(
                        name,
                        program.path(),
                        program.isLinked(),
                        program.isLibrary(),
                        objectId,
                        settings.noSledLenses()),
                settings,
                new SourcePaths(program.path(), program::debug, workspaceFiles, settings.sourceMap()));
    }

    public Program program() {
        return build.program();
    }

    public String name() {
        return info.name();
    }

    public @Nullable Integer objectId() {
        return info.objectId();
    }

    /** A library that merely has probes, as a copy of libstdc++ does, is no reason for a pop-up. */
    public Problem.Level problemLevel() {
        boolean wanted =
                program().table().functionCount() > 0 || !settings.binaries().isEmpty() || paths.hasFoundSources();
        return wanted ? Problem.Level.WARNING : Problem.Level.NOTE;
    }

    /** Whether the runtime might have given it this number. A library's is not in its file. */
    public boolean mayBeObject(int object) {
        Integer known = objectId();
        return known != null
                ? known == object && info.linked()
                : object > 0 && !program().isNeverPatched();
    }

    /** The function of its table that an ID may mean, or -1. A plain ID is also taken as one inside a library. */
    public int functionWith(PackedId id) {
        boolean possible = id.object() == 0 ? info.linked() : mayBeObject(id.object());
        return possible ? program().table().functionWithId(id.function()) : -1;
    }
}
