package dev.sledlens.compileflags;

import dev.sledlens.model.SourceFile;
import dev.sledlens.sourcemap.SourcePaths;
import java.util.ArrayList;
import java.util.List;

/**
 * One run of the compiler.
 *
 * @param folder where it ran
 * @param source the source file, as the command spells it
 * @param words at least those that bear on XRay or on where headers are found
 */
record CompileCommand(String folder, String source, List<String> words) {
    private static final List<String> KEPT_PREFIXES = List.of("-fxray", "-fno-xray", "-I", "-i", "@", "--config");

    /** Drops what is of no interest, since a database may have many thousands of long commands. */
    static CompileCommand of(String folder, String file, List<String> all) {
        String name = new SourceFile(SourceFile.join("", file), "").name();
        String source = file;
        List<String> kept = new ArrayList<>();
        boolean afterKeptFlag = false;
        for (String word : all) {
            boolean keep = word.contains(IncludedHeaders.NEVER);
            for (String prefix : KEPT_PREFIXES) {
                keep |= word.startsWith(prefix);
            }
            if (word.endsWith(name) && sourceKey(folder, word).equals(sourceKey(folder, file))) {
                source = word;
            } else if (keep || (afterKeptFlag && !word.startsWith("-"))) {
                kept.add(word);
            }
            afterKeptFlag = word.equals("-Xclang") ? afterKeptFlag : keep;
        }
        return new CompileCommand(folder, source, kept);
    }

    /** The same for all spellings of a path that differ only in "." and "..". */
    static String sourceKey(String folder, String file) {
        return SourcePaths.tidy(new SourceFile(SourceFile.join(folder, file), ""));
    }
}
