package dev.sledlens.view;

import org.jspecify.annotations.Nullable;

/** A row of the largest changes. {@code location} is null for a function that is gone, or whose source is not at hand. */
public record LocatedDelta(FunctionDelta delta, @Nullable Location location) {}
