package dev.sledlens.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ParallelTest {
    @Test
    void runsEachPieceOnce() {
        int[] runs = new int[1000];
        Parallel.forEach(runs.length, Progress.NONE, piece -> runs[piece]++);
        assertThat(runs).containsOnly(1);
    }

    @Test
    void throwsAFailureAsItIs() {
        BadInputException failure = new BadInputException("file", "damaged");
        assertThatThrownBy(() -> Parallel.forEach(1000, Progress.NONE, piece -> {
                    if (piece == 500) {
                        throw failure;
                    }
                }))
                .isSameAs(failure);
    }
}
