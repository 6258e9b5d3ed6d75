package dev.sledlens.stored;

import static dev.sledlens.stored.StoredFormat.check;

import dev.sledlens.model.FunctionName;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * A function by what survives a rebuild.
 *
 * @param id as its sleds report it, without the object's number; folded functions share one, and 0 is none
 * @param symbol null in a stripped binary
 * @param name only where there is no symbol to give it
 * @param unit the main file of the unit that a static function is private to
 */
public record RecordedFunction(
        int id,
        @Nullable String symbol,
        @Nullable String name,
        @Nullable String unit,
        @Nullable String file,
        @Nullable Integer line) {
    private static final int LAST_ID = (1 << 24) - 1;

    public RecordedFunction {
        check(id >= 0 && id <= LAST_ID, "a function's ID is out of range");
    }

    public FunctionName functionName() {
        return symbol != null ? FunctionName.of(symbol) : new FunctionName(name, null);
    }

    public @Nullable SourceLine declaredAt() {
        return file == null || line == null ? null : SourceLine.of(new SourceFile(file, ""), line);
    }
}
