package dev.sledlens.view;

import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation;
import org.jspecify.annotations.Nullable;

/** A function that a search or a ranking gave. {@code location} is null if its source is not at hand. */
public record FoundFunction(
        BinaryInfo binary,
        CompiledFunction<Instrumentation.Present> function,
        FunctionName name,
        @Nullable Location location,
        @Nullable Cost cost) {}
