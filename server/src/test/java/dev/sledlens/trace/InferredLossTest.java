package dev.sledlens.trace;

import static dev.sledlens.trace.LogWriter.ENTER;
import static dev.sledlens.trace.LogWriter.EXIT;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a log shows of its clock and its threshold, and whether it is the one that was read before. */
class InferredLossTest {
    private static final long START = 1 << 24;

    /** Function 1 calls 2 once for each duration, and then function 3 takes a million ticks. */
    private static byte[] log(boolean flightRecorder, long ticksPerSecond, long... durations) {
        LogWriter writer = new LogWriter(flightRecorder, flightRecorder ? 5 : 3, LITTLE_ENDIAN).buffer(1, 1, START);
        long now = START;
        writer.function(ENTER, 1, now);
        for (long ticks : durations) {
            writer.function(ENTER, 2, now + 1).function(EXIT, 2, now + 1 + ticks);
            now += ticks + 2;
        }
        writer.function(EXIT, 1, now).function(ENTER, 3, now + 1).function(EXIT, 3, now + 1_000_001);
        return withRate(writer.bytes(), ticksPerSecond);
    }

    private static byte[] withRate(byte[] log, long ticksPerSecond) {
        return ByteBuffer.wrap(log)
                .order(LITTLE_ENDIAN)
                .putLong(8, ticksPerSecond)
                .array();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void durationsThatBeginAtTheThresholdAreDoubted(boolean flightRecorder) {
        Profile cut = Logs.read(log(flightRecorder, 1_000_000_000, 16_000, 90_000, 17_000));
        assertThat(cut.calls(2).losses()).containsExactly(Loss.LIKELY_THRESHOLD);
        assertThat(cut.calls(1).losses()).containsExactly(Loss.LIKELY_THRESHOLD);
        assertThat(cut.calls(3).losses()).isEmpty();

        assertThat(Logs.read(log(flightRecorder, 1_000_000_000, 16_000, 90_000, 4000))
                        .losses())
                .isEmpty();
        assertThat(Logs.read(log(flightRecorder, 1_000_000_000, 60_000, 900_000))
                        .losses())
                .isEmpty();
    }

    @Test
    void whatIsKnownOfTheRecordingIsNotInferred() {
        RecordingOptions known = new RecordingOptions(5e8, 0.0, 1024, 1, true);
        Profile profile = TraceReader.read(ByteSource.of("log", log(false, 1_000_000_000, 6000)), known, Progress.NONE);
        assertThat(profile.calls(2).sum()).isEqualTo(12e-6);
        assertThat(profile.losses()).isEmpty();
    }

    @Test
    void wallTimesCorrectTheClock() {
        // The writer's wall times advance by a second for each tick.
        byte[] log = new LogWriter(true, 5, LITTLE_ENDIAN)
                .buffer(1, 1, 100)
                .function(ENTER, 1, 100)
                .buffer(1, 1, 130)
                .function(EXIT, 1, 130)
                .bytes();
        Profile profile = Logs.read(withRate(log, 2));
        assertThat(profile.calls(1).sum()).isEqualTo(30);
        assertThat(profile.losses()).isEmpty();
        assertThat(profile.warnings()).singleElement().asString().contains("wall times");
    }

    @Test
    void aClockThatStepsBackIsNotTakenForAFork() {
        Profile profile = Logs.read(new LogWriter(false, 3, LITTLE_ENDIAN)
                .buffer(1, 1, START)
                .function(ENTER, 1, START)
                .function(EXIT, 1, START + 10)
                .function(ENTER, 2, START + 20)
                .function(EXIT, 2, START + 5)
                .function(ENTER, 1, START + 6)
                .function(EXIT, 1, START + 9)
                .bytes());
        assertThat(profile.calls(1).sum()).isEqualTo(13);
        assertThat(profile.calls(1).losses()).isEmpty();
        assertThat(profile.calls(2).losses()).containsExactly(Loss.CLOCK_STEPPED_BACK);
    }

    @Test
    void ofAGrownLogOnlyTheRestIsReadAndOfAnotherAll() {
        long[] durations = new long[2000];
        Arrays.fill(durations, 1);
        byte[] log = log(false, 1, durations);
        TraceReader reader = new TraceReader(RecordingOptions.UNKNOWN);
        reader.update(ByteSource.of("log", Arrays.copyOf(log, 100_000)), Progress.NONE);

        Arrays.fill(log, 32_000, 64_000, (byte) 9);
        assertThat(reader.update(ByteSource.of("log", log), Progress.NONE)
                        .calls(2)
                        .count())
                .isEqualTo(2000);

        Arrays.fill(durations, 2);
        assertThat(reader.update(ByteSource.of("log", log(false, 1, durations)), Progress.NONE)
                        .calls(2)
                        .sum())
                .isEqualTo(4000);
    }

    @Test
    void aLogThatWasReplacedIsNotReadAgainAsTheSame(@TempDir Path folder) throws IOException {
        Path path = Files.write(folder.resolve("log"), log(false, 1, 5));
        Profile profile;
        try (OpenFile file = new OpenFile(path)) {
            profile = TraceReader.read(file, Progress.NONE);
        }
        Files.write(path, log(false, 1, 6));
        assertThatThrownBy(() -> profile.ofThread(1, Progress.NONE)).hasMessageContaining("has been replaced");
    }
}
