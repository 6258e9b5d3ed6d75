package dev.sledlens.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SortedKeysTest {
    @Test
    void agreesWithAScanOfTheTable() {
        Random random = new Random(1);
        for (int size = 0; size < 60; size++) {
            long[] keys = random.longs(size, 0, 20).toArray();
            SortedKeys sorted = new SortedKeys(keys);
            for (long key : new long[] {-1, 0, 7, 19, 20, Long.MAX_VALUE}) {
                assertThat(sorted.ceiling(key))
                        .isEqualTo(
                                Arrays.stream(keys).filter(each -> each < key).count());
                assertThat(sorted.floor(key))
                        .isEqualTo(
                                Arrays.stream(keys).filter(each -> each <= key).count() - 1);
                assertThat(sorted.positionsOf(key))
                        .isEqualTo(IntStream.range(0, size)
                                .filter(i -> keys[i] == key)
                                .toArray());
            }
        }
    }
}
