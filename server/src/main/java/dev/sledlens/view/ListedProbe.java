package dev.sledlens.view;

import dev.sledlens.model.FunctionName;
import dev.sledlens.model.ProbeSite;
import org.jspecify.annotations.Nullable;

/** A row of {@code probes}. {@code file} is the recorded path of its source, tidied, and {@code line} counts from 1. */
public record ListedProbe(
        BinaryInfo binary, ProbeSite site, FunctionName function, @Nullable String file, @Nullable Integer line) {}
