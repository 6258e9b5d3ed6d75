package dev.sledlens.workspace;

import dev.sledlens.program.LineSites;
import dev.sledlens.source.Attributes;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The functions of one binary that belong on a line of the present text.
 *
 * @param line from 0
 * @param baseName the name that stands on that line
 * @param lineNow takes a compiled line inside the function, from 1, to its present one, from 0, or to -1
 * @param declared the XRay attribute that it had when it was compiled, if that text is known, or else has now
 */
public record FunctionMark(
        LoadedBinary binary,
        int line,
        String baseName,
        LineSites sites,
        Freshness freshness,
        IntUnaryOperator lineNow,
        Supplier<Attributes.@Nullable Mode> declared) {}
