package dev.sledlens.view;

import dev.sledlens.model.FunctionName;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code sites}.
 *
 * @param function that whose code holds the site; unnamed if there is none
 * @param offset from the start of that code, which is all that an object file has for an address
 * @param file the recorded path of its source, tidied; {@code line} counts from 1
 */
public record ListedSite(
        BinaryInfo binary,
        String mechanism,
        String kind,
        long address,
        FunctionName function,
        @Nullable Long offset,
        @Nullable String probe,
        @Nullable String file,
        @Nullable Integer line) {}
