package dev.sledlens.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class InOrderTest {
    private final List<Integer> handedOn = new ArrayList<>();

    @Test
    void resultsComeInOrderHoweverLongEachTakes() {
        InOrder.forEach(500, Progress.NONE, (number, awaitTurn) -> {
            LockSupport.parkNanos(number % 50 == 0 ? 2_000_000 : 0);
            if (number % 7 == 0) {
                awaitTurn.run();
                handedOn.add(2 * number);
                return () -> handedOn.add(2 * number + 1);
            }
            return () -> handedOn.addAll(List.of(2 * number, 2 * number + 1));
        });

        assertThat(handedOn).isEqualTo(IntStream.range(0, 1000).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailureEndsThePiecesThatWaitForIt(boolean whilePreparing) {
        RuntimeException failure = new IllegalStateException();
        Runnable failSlowly = () -> {
            LockSupport.parkNanos(20_000_000);
            throw failure;
        };

        assertThatThrownBy(() -> InOrder.forEach(500, Progress.NONE, (number, awaitTurn) -> {
                    if (number == 3 && whilePreparing) {
                        failSlowly.run();
                    }
                    return number == 3 ? failSlowly : () -> handedOn.add(number);
                }))
                .isSameAs(failure);
        assertThat(handedOn).isSubsetOf(0, 1, 2).isSorted();
    }
}
