package dev.sledlens.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest {
    @Test
    void runsEachPieceOnce() {
        int[] runs = new int[1000];
        Parallel.forEach(runs.length, Progress.NONE, piece -> runs[piece]++);
        assertThat(runs).containsOnly(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8, 9, 1000})
    void rangesHoldEachItemOnce(int count) {
        int[] runs = new int[count];
        Parallel.forEachRange(
                count, 8, Progress.NONE, (from, to) -> IntStream.range(from, to).forEach(item -> runs[item]++));
        assertThat(runs).isEqualTo(IntStream.range(0, count).map(item -> 1).toArray());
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
