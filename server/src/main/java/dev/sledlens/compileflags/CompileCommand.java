package dev.sledlens.compileflags;

import dev.sledlens.model.SourceFile;
import dev.sledlens.sourcemap.SourcePaths;
import java.util.List;

/**
 * One run of the compiler.
 *
 * @param folder where it ran
 * @param source the source file, as the command spells it
 */
record CompileCommand(String folder, String source, List<String> words) {
    static CompileCommand of(String folder, String file, List<String> all) {
        String key = sourceKey(folder, file);
        String name = new SourceFile(key, "").name();
        String source = all.stream()
                .filter(word -> word.endsWith(name) && sourceKey(folder, word).equals(key))
                .findFirst()
                .orElse(file);
        // "-Xclang -include -Xclang pch.h" means "-include pch.h".
        return new CompileCommand(
                folder,
                source,
                all.stream().filter(word -> !word.equals("-Xclang")).toList());
    }

    /** The same for all spellings of a path that differ only in "." and "..". */
    static String sourceKey(String folder, String file) {
        return SourcePaths.tidy(new SourceFile(SourceFile.join(folder, file), ""));
    }
}
