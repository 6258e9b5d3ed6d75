package dev.sledlens.profile;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CallStackTest {
    private final CallStack stack = new CallStack();
    private final CallStats outer = new CallStats(1);
    private final CallStats inner = new CallStats(1);
    private final CallStats stray = new CallStats(1);

    @Test
    void aCallThatHasEndedTakesNoSecondExit() {
        stack.enter(outer, 0);
        stack.enter(inner, 1);
        stack.exit(stray, 2);
        stack.exit(inner, 3);
        stack.exit(inner, 4);
        stack.exit(outer, 5);
        assertThat(inner.sum()).isEqualTo(2);
        assertThat(inner.unpaired()).isEqualTo(1);
        assertThat(outer.sum()).isEqualTo(5);
    }

    @Test
    void aLoopOfExceptionsNeitherFillsTheStackNorLosesItsCaller() {
        int rounds = 3 * CallStack.MAX_DEPTH;
        stack.enter(outer, 0);
        for (int round = 0; round < rounds; round++) {
            stack.enter(inner, 1);
            stack.exit(stray, 1);
        }
        stack.exit(outer, 9);
        assertThat(outer.sum()).isEqualTo(9);
        assertThat(inner.unpaired()).isEqualTo(rounds);
        assertThat(inner.estimated()).isBetween(1L, (long) CallStack.MAX_DEPTH);
        assertThat(stray.unpaired()).isEqualTo(rounds);
    }
}
