package dev.sledlens.view;

import dev.sledlens.model.FunctionChange;

/** What the last rebuild of a binary changed. */
public record Rebuild(String binary, FunctionChange.Counts counts, Iterable<FunctionChange> changes) {}
