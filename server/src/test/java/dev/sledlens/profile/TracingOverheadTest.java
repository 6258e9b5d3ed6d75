package dev.sledlens.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.testing.FixedRun;
import dev.sledlens.trace.TraceReader;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TracingOverheadTest {
    @ParameterizedTest
    @CsvSource({
        "4, 0, 0, true", // Slow system calls.
        "0, 4, 0, false", // The records between two calls show that a record costs less.
        "0, 4, 50, false", // Nothing else takes so long.
        "0, 50, 50, false"
    })
    void microsecondsAreTheRecordsOnlyIfTheLogShowsAFloor(long cost, long work, long between, boolean isOverhead) {
        FixedRun run = new FixedRun("f", "main").recordCost(cost).enter("main");
        for (int call = 0; call < 1000; call++) {
            run.spend(between).call("f", work);
        }
        Profile profile = TraceReader.read(ByteSource.of("log", run.exit("main").log()), Progress.NONE);
        TracingOverhead overhead = new TracingOverhead(profile);

        assertThat(overhead.isShortAndFrequent(Objects.requireNonNull(profile.calls(1))))
                .isEqualTo(isOverhead);
        assertThat(overhead.secondsPerCall()).isCloseTo(isOverhead ? 8e-6 : 2e-6, within(0.1e-6));
    }

    @Test
    void waitsForAProcessorDoNotHideTheFloor() {
        FixedRun run = new FixedRun("f", "main").recordCost(4).enter("main");
        for (int call = 0; call < 1000; call++) {
            run.spend(call == 7 ? 3000 : 0).call("f", call == 9 ? 3000 : 0);
        }
        Profile profile = TraceReader.read(ByteSource.of("log", run.exit("main").log()), Progress.NONE);

        assertThat(new TracingOverhead(profile).recordSeconds()).isCloseTo(4e-6, within(0.1e-6));
    }

    @Test
    void callsThatLongjmpLeftDoNotHideTheFloor() {
        FixedRun run =
                new FixedRun("f", "catcher", "thrower", "main").recordCost(4).enter("main");
        for (int call = 0; call < 1000; call++) {
            run.call("f", 0).enter("catcher").enter("thrower").enter("thrower").exit("catcher");
        }
        Profile profile = TraceReader.read(ByteSource.of("log", run.exit("main").log()), Progress.NONE);

        assertThat(new TracingOverhead(profile).recordSeconds()).isCloseTo(4e-6, within(0.1e-6));
    }
}
