package dev.sledlens.attribution;

import dev.sledlens.builds.Build;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The builds that could have written a log besides the loaded ones. They are looked for and opened only on demand. */
final class KnownBuilds {
    /** Without a build ID, a key takes a pass over all code. */
    private static final Map<Build, String> KEYS = Collections.synchronizedMap(new WeakHashMap<>());

    private final Supplier<List<Path>> search;
    private final Lazy<List<Path>> others = new Lazy<>();

    KnownBuilds(Supplier<List<Path>> search) {
        this.search = search;
    }

    List<Path> others() {
        return others.get(search);
    }

    String keyOf(Build build) {
        return KEYS.computeIfAbsent(build, RecordedNames::keyOf);
    }

    @Nullable
    String keyOf(Path binary) {
        return inspect(binary, this::keyOf);
    }

    /** Null if the binary cannot be read. */
    static <T> @Nullable T inspect(Path binary, Function<Build, @Nullable T> question) {
        try (Program program =
                Program.load(new ProgramFiles(binary, null, null, List.of(), false), false, Progress.NONE)) {
            return question.apply(new Build(program));
        } catch (BadInputException | FileChangedException unreadable) {
            return null;
        }
    }
}
