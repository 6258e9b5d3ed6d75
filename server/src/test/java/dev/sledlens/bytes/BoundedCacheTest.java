package dev.sledlens.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class BoundedCacheTest {
    private final BoundedCache<Integer, String> cache = new BoundedCache<>(25_000, value -> 10_000);

    @Test
    void keepsWhatWasUsedLast() {
        cache.get(1, () -> "first");
        cache.get(2, () -> "second");
        cache.get(1, () -> "first again");
        cache.get(3, () -> "third");

        assertThat(cache.get(1, () -> "first again")).isEqualTo("first");
        assertThat(cache.get(2, () -> "second again")).isEqualTo("second again");
    }

    @Test
    void aCancelledComputationLeavesNothingBehind() {
        assertThatThrownBy(() -> cache.get(1, () -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(cache.size()).isZero();
        assertThat(cache.get(1, () -> "later")).isEqualTo("later");
    }
}
