package dev.sledlens.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The function around a line.
 *
 * @param placed null if it is new, or the optimizer left no trace of it
 * @param linkageNames those of its first {@link #MAX_INSTANCES} instances
 */
public record ActionTarget(int line, String baseName, @Nullable PlacedFunctions placed, List<String> linkageNames) {
    public static final int MAX_INSTANCES = 100;
}
