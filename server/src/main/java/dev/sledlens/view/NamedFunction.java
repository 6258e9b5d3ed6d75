package dev.sledlens.view;

import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.FunctionName;

/** A function of a line, with or without sites, and its name. */
public record NamedFunction(FunctionName name, CompiledFunction<?> function) {}
