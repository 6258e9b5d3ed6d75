package dev.sledlens.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.sledlens.profile.Distribution.Bin;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallStatsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 256, 257, 600, 20_000})
    void quantilesAreCloseToThoseOfTheSortedDurationsAlsoWhenMerged(int count) {
        Random random = new Random(count);
        for (int round = 0; round < 20; round++) {
            long[] ticks = random.doubles(count)
                    .mapToLong(exponent -> (long) Math.pow(2, 40 * exponent))
                    .toArray();
            CallStats whole = of(1, ticks);
            CallStats merged = CallStats.merge(List.of(
                    of(1, Arrays.copyOf(ticks, count / 3)), of(1, Arrays.copyOfRange(ticks, count / 3, count))));
            Arrays.sort(ticks);
            double tolerance = count <= 256 ? 0 : 0.8;
            for (CallStats stats : List.of(whole, merged)) {
                assertThat(stats.count()).isEqualTo(count);
                assertThat(stats.min()).isEqualTo((double) ticks[0]);
                assertThat(stats.max()).isEqualTo((double) ticks[count - 1]);
                assertThat(stats.sum()).isEqualTo((double) Arrays.stream(ticks).sum());
                assertThat(stats.median()).isCloseTo((double) ticks[count / 2], withinPercentage(tolerance));
                assertThat(stats.p90()).isCloseTo((double) ticks[count * 9 / 10], withinPercentage(tolerance));
                assertThat(stats.p99()).isCloseTo((double) ticks[count * 99 / 100], withinPercentage(tolerance));
            }
        }
    }

    @Test
    void mergesDifferentClocks() {
        CallStats merged = CallStats.merge(List.of(of(1000, 1000), of(10, 20, 30)));
        assertThat(List.of(merged.min(), merged.median(), merged.max(), merged.sum()))
                .containsExactly(1.0, 2.0, 3.0, 6.0);
    }

    @Test
    void binsAreEqualOnALogScale() {
        List<Bin> bins = of(1, 10, 20, 30, 5000, 10_000).histogram(3);
        assertThat(bins).extracting(Bin::count).containsExactly(3L, 0L, 2L);
        assertThat(bins).extracting(bin -> Math.round(bin.from())).containsExactly(10L, 100L, 1000L);
        assertThat(bins).extracting(bin -> Math.round(bin.to())).containsExactly(100L, 1000L, 10_000L);
    }

    @Test
    void equalDurationsHaveOneBin() {
        assertThat(of(1, 0, 0).histogram(8)).containsExactly(new Bin(0, 0, 2));
        assertThat(of(1, 7, 7, 7).histogram(8)).containsExactly(new Bin(7, 7, 3));
    }

    @Test
    void givesTheSpreadAndCanBeMadeAgainOfItsSamples() {
        Distribution read = of(1, 2, 4, 4, 4, 5, 5, 7, 9).durations();
        Distribution saved = Distribution.of(read.samples(), read.min(), read.max(), read.sum());
        assertThat(List.of(saved.mean(), saved.median(), saved.standardDeviation()))
                .containsExactly(5.0, 5.0, Math.sqrt(32.0 / 7));
    }

    @Test
    void noCallsGiveZeros() {
        CallStats none = CallStats.merge(List.of());
        assertThat(List.of(none.min(), none.median(), none.p99(), none.max(), none.sum()))
                .containsOnly(0.0);
        assertThat(none.histogram(8)).isEmpty();
    }

    private static CallStats of(double ticksPerSecond, long... ticks) {
        FunctionTally tally = new FunctionTally(1);
        Arrays.stream(ticks).forEach(duration -> tally.addCall(duration, duration));
        return tally.toStats(ticksPerSecond, 0, 0);
    }
}
