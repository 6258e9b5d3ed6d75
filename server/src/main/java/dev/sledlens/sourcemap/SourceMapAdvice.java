package dev.sledlens.sourcemap;

import dev.sledlens.bytes.RealPath;
import dev.sledlens.model.SourceFile;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import java.util.List;

/** Suggests entries for the setting {@code sourceMap}. */
public final class SourceMapAdvice {
    private SourceMapAdvice() {}

    /** For sources that are not found, {@code which} being words for them. Its entry leads to a file of the same name, or else to the root. */
    public static Fault forMissing(
            Path binary, String which, List<RecordedSources.Compilation> samples, SourcePaths paths, Path root) {
        SourceFile example = samples.get(0).file();
        String from = PathParts.normalize(samples.get(0).folder());
        String to = ".";
        int longest = 0;
        for (RecordedSources.Compilation sample : samples) {
            RecordedPath recorded = new RecordedPath(sample.file());
            for (Path namesake : paths.namesakes(sample.file())) {
                List<String> local = LocalFiles.parts(RealPath.of(root).relativize(namesake));
                int shared = recorded.commonEnd(local);
                if (shared > longest) {
                    longest = shared;
                    example = sample.file();
                    from = PathParts.normalize(example.path() + "/..".repeat(shared));
                    to = String.join("/", local.subList(0, local.size() - shared));
                }
            }
        }
        if (quoted(from).equals(quoted(to))) {
            return new Fault(
                    binary,
                    which + ", such as " + PathParts.normalize(example.path()) + ", are not in " + root,
                    "open their folder, or add to .sledlens.yaml: sourceMap: {.: THEIR_FOLDER}");
        }
        return new Fault(
                binary,
                which + " were built under another path, such as " + PathParts.normalize(example.path()),
                "if they are here, add to .sledlens.yaml: " + entry(from, to));
    }

    static String entry(String from, String to) {
        return "sourceMap: {" + quoted(from) + ": " + quoted(to) + "}";
    }

    private static String quoted(String folder) {
        boolean plain = folder.chars().allMatch(c -> Character.isLetterOrDigit(c) || "/._-".indexOf(c) >= 0);
        return folder.isEmpty() ? "." : plain ? folder : "'" + folder.replace("'", "''") + "'";
    }
}
