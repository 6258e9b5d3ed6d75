package dev.sledlens.view;

import dev.sledlens.profile.Profile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole profile with its functions' names.
 *
 * @param thread null if it is of all threads
 * @param functions for each of its IDs
 * @param changes by ID, against the baseline; empty without one
 */
public record ProfileView(
        Path path,
        @Nullable Integer thread,
        Profile profile,
        Map<Integer, CalledFunction> functions,
        Map<Integer, FunctionDelta> changes) {
    public CalledFunction function(int key) {
        return Objects.requireNonNull(functions.get(key));
    }
}
