package dev.sledlens.model;

import org.jspecify.annotations.Nullable;

/**
 * One function of one build, as one mechanism instruments it or leaves it out.
 *
 * @param address where its code starts, or {@link #NO_CODE}
 * @param declaredAt null without debug information
 */
public record CompiledFunction<I extends Instrumentation>(
        FunctionIdentity identity,
        long address,
        @Nullable SourceLine declaredAt,
        @Nullable DebugReference debugReference,
        I instrumentation) {
    /** The address of a function that was inlined everywhere, or dropped. */
    public static final long NO_CODE = -1;
}
