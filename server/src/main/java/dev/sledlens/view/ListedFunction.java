package dev.sledlens.view;

import dev.sledlens.model.DescribedFunction;
import org.jspecify.annotations.Nullable;

/** A row of {@code list}. {@code file} is the recorded path of its source, tidied. */
public record ListedFunction(
        BinaryInfo binary, DescribedFunction described, @Nullable String file, @Nullable Cost cost) {}
