package dev.sledlens.sourcemap;

import dev.sledlens.model.SourceFile;
import java.util.List;
import java.util.Set;

/** The source files that a program's debug information names. */
public interface RecordedSources {
    /** A file that was given to the compiler, and the folder in which that ran. */
    record Compilation(SourceFile file, String folder) {}

    /** One for each unit; empty without debug information. */
    List<Compilation> compilations();

    /** The recorded files of a name in any letter case, and perhaps a few others. */
    Set<SourceFile> filesNamed(String name);
}
