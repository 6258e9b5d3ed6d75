package dev.sledlens.stored;

import static dev.sledlens.stored.StoredFormat.check;
import static dev.sledlens.stored.StoredFormat.required;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A program or library as it was when it ran.
 *
 * @param numbers what the runtime called it: 0 for the program; a library gets a new one each time that it is loaded
 * @param build its build ID, or else a checksum of its code; empty if the build is not known
 * @param functions in a manifest all that have sleds, and in a saved profile those that were called
 */
public record RecordedObject(List<Integer> numbers, String path, String build, List<RecordedFunction> functions) {
    private static final int LAST_NUMBER = 255;

    public RecordedObject {
        numbers = List.copyOf(required(numbers, "numbers"));
        check(required(path, "path").indexOf(0) < 0, "a path holds a null character");
        required(build, "build");
        functions = List.copyOf(required(functions, "functions"));
        check(
                numbers.stream().allMatch(number -> number >= 0 && number <= LAST_NUMBER),
                "an object's number is out of range");
    }

    public RecordedObject numbered(List<Integer> others) {
        return new RecordedObject(others, path, build, functions);
    }

    /** Without a folder, which ends in a slash, at the start of any path. */
    public RecordedObject relativeTo(String folder) {
        UnaryOperator<@Nullable String> relative =
                file -> file != null && file.startsWith(folder) ? file.substring(folder.length()) : file;
        return new RecordedObject(
                numbers,
                path.startsWith(folder) ? path.substring(folder.length()) : fileName(),
                build,
                functions.stream()
                        .map(function -> new RecordedFunction(
                                function.id(),
                                function.symbol(),
                                function.name(),
                                relative.apply(function.unit()),
                                relative.apply(function.file()),
                                function.line()))
                        .toList());
    }

    public boolean isProgram() {
        return numbers.contains(0);
    }

    /** The path may be of another system than this one. */
    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
