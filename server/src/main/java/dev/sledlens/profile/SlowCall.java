package dev.sledlens.profile;

import java.util.List;

/**
 * One of a function's slowest calls, with what led to it and what it did.
 *
 * @param stack from the outermost function to this one
 * @param stackFolded whether the stack was too deep to keep, and lacks its middle
 * @param callees the one with the most time first
 */
public record SlowCall(TimedCall call, List<Integer> stack, boolean stackFolded, List<RelatedCalls> callees) {
    /** How many each function keeps. */
    static final int KEPT = 5;
}
