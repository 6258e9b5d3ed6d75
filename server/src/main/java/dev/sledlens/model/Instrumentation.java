package dev.sledlens.model;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What one mechanism did to one function. */
public sealed interface Instrumentation {
    /** The mechanism's name, such as "xray". */
    String mechanism();

    /**
     * The function has sites.
     *
     * @param index its position in the mechanism's table
     * @param id the ID that traces report; empty if the mechanism has no IDs, or the file is not linked yet
     * @param always whether the source or a list demanded the sites
     * @param symbol null if the mechanism has IDs
     */
    record Present(
            String mechanism,
            int index,
            OptionalInt id,
            List<Site> sites,
            boolean always,
            @Nullable TracedSymbol symbol)
            implements Instrumentation {}

    /**
     * The function has none.
     *
     * @param size the bytes of its code; 0 unless it was emitted
     * @param inlinedInto the functions that hold a copy of its code, ascending
     * @param diagnosis null unless it was emitted by a compiler that can make sleds, and the mechanism is XRay
     */
    record Absent(String mechanism, Cause cause, long size, Addresses inlinedInto, @Nullable SledDiagnosis diagnosis)
            implements Instrumentation {}
}
