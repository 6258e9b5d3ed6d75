package dev.sledlens.trace;

import static dev.sledlens.trace.LogWriter.ENTER;
import static dev.sledlens.trace.LogWriter.EXIT;
import static dev.sledlens.trace.Logs.calls;
import static dev.sledlens.trace.Logs.fixture;
import static dev.sledlens.trace.Logs.read;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.Profile;
import dev.sledlens.testing.TestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraceReaderTest {
    @ParameterizedTest
    @CsvSource({"basic, 0", "fdr, 0", "basic-throw, 6", "fdr-throw, 6"})
    void agreesWithLlvmXray(String name, int exceptions) throws IOException {
        Profile trace = read(fixture(name));
        Logs.assertAgrees(trace, TestData.lines("traces/" + name + ".csv"));
        assertThat(trace.unpaired()).isEqualTo(exceptions);
        assertThat(trace.warnings())
                .hasSize(exceptions == 0 ? 0 : 1)
                .allMatch(warning -> warning.startsWith("run.xray: 6 calls left without an exit"));
    }

    @ParameterizedTest
    @CsvSource({
        "false, 1, 8",
        "false, 2, 8",
        "false, 3, 8",
        "true, 1, 9",
        "true, 2, 9",
        "true, 3, 9",
        "true, 4, 9",
        "true, 5, 10"
    })
    void readsEveryVersionInBothByteOrders(boolean flightRecorder, int version, int records) {
        for (ByteOrder order : List.of(LITTLE_ENDIAN, BIG_ENDIAN)) {
            Profile trace = read(LogWriter.sample(flightRecorder, version, order));
            assertThat(trace.ids()).containsExactly(1, 2, 0x100_0001);
            assertThat(calls(trace, 1).min()).isEqualTo(50);
            assertThat(calls(trace, 1).max()).isEqualTo(5e9);
            assertThat(calls(trace, 2).sum()).isEqualTo(20);
            assertThat(calls(trace, 0x100_0001).sum()).isEqualTo(7);
            assertThat(trace.calls(3)).isNull();
            assertThat(trace.records()).isEqualTo(records);
            assertThat(trace.warnings()).isEmpty();
        }
    }

    @Test
    void aLogOfSeveralBlocksLosesNoRecordAtTheirEdges() throws IOException {
        byte[] once = fixture("basic");
        ByteBuffer fields = ByteBuffer.wrap(once).order(LITTLE_ENDIAN);
        int repeats = (5 << 20) / once.length;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        log.write(once, 0, LogHeader.SIZE);
        for (int i = 0; i < repeats; i++) {
            // Records with the same times would be copies.
            for (int at = LogHeader.SIZE; at < once.length; at += 32) {
                fields.putLong(at + 8, fields.getLong(at + 8) + (fields.getShort(at) == 0 ? 1L << 32 : 0));
            }
            log.write(once, LogHeader.SIZE, once.length - LogHeader.SIZE);
        }

        Profile trace = read(log.toByteArray());

        assertThat(trace.warnings()).isEmpty();
        for (String row : TestData.lines("traces/basic.csv").stream().skip(1).toList()) {
            String[] columns = row.split(",", -1);
            assertThat(calls(trace, Integer.parseInt(columns[0])).count())
                    .isEqualTo(repeats * Long.parseLong(columns[1]));
        }
    }

    @Test
    void skipsTheGarbageAfterAVersion1Buffer() {
        byte[] log = LogWriter.sample(true, 1, LITTLE_ENDIAN);
        Arrays.fill(log, LogWriter.BUFFER_SIZE / 2, LogHeader.SIZE + LogWriter.BUFFER_SIZE, (byte) 0x11);
        assertThat(calls(read(log), 1).sum()).isEqualTo(5e9 + 50);
    }

    @Test
    void readsBuffersInTheOrderOfTheirTimes() {
        Profile trace = read(new LogWriter(true, 5, LITTLE_ENDIAN)
                .buffer(1, 1, 300)
                .function(EXIT, 1, 300)
                .buffer(1, 1, 100)
                .function(ENTER, 1, 100)
                .bytes());
        assertThat(calls(trace, 1).sum()).isEqualTo(200);
        assertThat(trace.unpaired()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsProcessesApartAndCountsCallsThatTheLogBeginsOrEndsIn(boolean flightRecorder) {
        Profile trace = read(new LogWriter(flightRecorder, 3, LITTLE_ENDIAN)
                .buffer(1, 7, 10)
                .function(ENTER, 1, 10)
                .buffer(2, 7, 20)
                .function(ENTER, 2, 20)
                .function(EXIT, 1, 25)
                .function(EXIT, 2, 30)
                .bytes());
        assertThat(calls(trace, 1).count()).isZero();
        assertThat(calls(trace, 1).unpaired()).isEqualTo(2);
        assertThat(calls(trace, 2).sum()).isEqualTo(10);
    }

    @Test
    void readsARingThatOverwroteItsStart() throws IOException {
        Profile trace = read(fixture("fdr-ring"));
        // Function 1 runs three times in each of 600 rounds.
        assertThat(calls(trace, 1).count()).isBetween(1L, 1799L);
        assertThat(trace.unpaired()).isPositive();
    }

    @Test
    void readsBuffersThatTypedEventsCutShort() throws IOException {
        Profile trace = read(fixture("fdr-typed"));
        // Function 4 writes the typed event, in each of 90 rounds.
        assertThat(calls(trace, 4).count()).isBetween(75L, 90L);
        assertThat(trace.warnings()).singleElement().asString().contains("for each typed event");
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 5", "true, 1"})
    void givesWhatWasReadOfALogCutShort(boolean flightRecorder, int version) {
        byte[] log = LogWriter.sample(flightRecorder, version, LITTLE_ENDIAN);
        int cut = version == 1 ? LogWriter.BUFFER_SIZE - 50 : 3;
        Profile trace = read(Arrays.copyOf(log, log.length - cut));
        assertThat(calls(trace, 1).sum()).isEqualTo(50);
        assertThat(trace.warnings()).singleElement().asString().startsWith("run.xray: the log is cut short");
    }

    @Test
    void skipsDamageAndSaysWhere() {
        byte[] log = LogWriter.sample(false, 3, LITTLE_ENDIAN);
        log[0x20] = 9;
        Profile trace = read(log);
        assertThat(calls(trace, 2).sum()).isEqualTo(20);
        assertThat(trace.warnings()).singleElement().asString().startsWith("run.xray, offset 0x20: damaged");
        assertThatThrownBy(() -> read(Arrays.copyOf(log, 0x40))).hasMessageContaining("offset 0x20: damaged");
    }

    @ParameterizedTest
    @CsvSource({"basic, 0", "basic, 32", "fdr, 32"})
    void explainsAnEmptyLog(String name, int length) throws IOException {
        Profile trace = read(Arrays.copyOf(fixture(name), length));
        assertThat(trace.ids()).isEmpty();
        assertThat(trace.warnings())
                .singleElement()
                .asString()
                .contains("run.xray: ", "patch_premain=true", "func_duration_threshold_us=0");
    }

    @Test
    void warnsOfAnUnknownClock() {
        byte[] log = LogWriter.sample(false, 3, LITTLE_ENDIAN);
        log[8] = 0;
        assertThat(calls(read(log), 2).sum()).isEqualTo(20e-9);
        assertThat(read(log).warnings()).singleElement().asString().contains("frequency");
    }

    @Test
    void refusesOtherFiles() {
        assertThatThrownBy(() -> read(fixture("profiling")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("run.xray: this is a log of XRay's profiling mode");
        assertThatThrownBy(() -> read("---\nheader:\n".getBytes(UTF_8))).hasMessageContaining("llvm-xray convert");
        assertThatThrownBy(() -> read("text ".repeat(20).getBytes(UTF_8))).hasMessageEndingWith("not an XRay log");
        assertThatThrownBy(() -> read(LogWriter.sample(true, 6, LITTLE_ENDIAN))).hasMessageContaining("version 6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "fdr"})
    void canBeCancelled(String name) {
        Progress cancelled = (done, total) -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> TraceReader.read(ByteSource.of(name, fixture(name)), cancelled))
                .isInstanceOf(CancellationException.class);
    }
}
