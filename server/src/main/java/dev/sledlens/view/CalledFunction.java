package dev.sledlens.view;

import dev.sledlens.model.Doubt;
import dev.sledlens.model.FunctionName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of the trace, as a caller, a callee or a frame.
 *
 * @param key its ID in the profile
 * @param id the ID that finds it in the binaries as they are now, packed for a library; null if none of them has it
 * @param file the recorded path of its source, tidied
 * @param line as it was compiled, from 1; 0 without a file
 * @param location null if its source is not at hand
 */
public record CalledFunction(
        int key,
        @Nullable Long id,
        String name,
        @Nullable String symbol,
        @Nullable String file,
        int line,
        @Nullable Location location,
        List<Doubt> doubts) {
    public FunctionName functionName() {
        return new FunctionName(name, symbol);
    }
}
