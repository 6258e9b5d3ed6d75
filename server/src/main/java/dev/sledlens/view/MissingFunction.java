package dev.sledlens.view;

import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.source.SourceOutline;

/** A function that the setting {@code required} names and that has no sites, where its name stands in the editor. */
public record MissingFunction(SourceOutline.Span span, PlacedFunctions placed, FunctionName name, Absent absent) {}
