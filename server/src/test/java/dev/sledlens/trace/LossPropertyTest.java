package dev.sledlens.trace;

import static dev.sledlens.trace.LogWriter.ENTER;
import static dev.sledlens.trace.RandomRun.PROCESS;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Profile;
import dev.sledlens.trace.RandomRun.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Writes random runs as the runtime does, with its faults. Every figure is right or carries a doubt. */
class LossPropertyTest {
    private static final int SEEDS = 25;
    private static final int THRESHOLD = 20;

    /** What a fault may do to the log's doubts. */
    private enum Doubts {
        NONE,
        SPARE_THE_BYSTANDER,
        ANY
    }

    private enum Fault {
        BASIC_CLEAN(Doubts.NONE),
        BASIC_FORK(Doubts.NONE),
        BASIC_DEEP(Doubts.SPARE_THE_BYSTANDER),
        BASIC_THROW(Doubts.SPARE_THE_BYSTANDER),
        BASIC_THROW_AND_FORK(Doubts.SPARE_THE_BYSTANDER),
        BASIC_THREAD_ALIVE(Doubts.SPARE_THE_BYSTANDER),
        BASIC_THRESHOLD(Doubts.ANY),
        BASIC_KILLED(Doubts.ANY),
        BASIC_CUT(Doubts.ANY),
        FDR_CLEAN(Doubts.NONE),
        FDR_THROW(Doubts.SPARE_THE_BYSTANDER),
        FDR_BUFFER_TWICE(Doubts.ANY),
        FDR_OVERWRITTEN(Doubts.ANY),
        FDR_CUT(Doubts.ANY);

        final Doubts doubts;

        Fault(Doubts doubts) {
            this.doubts = doubts;
        }

        boolean has(String word) {
            return name().contains(word);
        }
    }

    private record Buffer(int thread, List<Event> events) {}

    @ParameterizedTest
    @EnumSource
    void everyFigureIsRightOrDoubted(Fault fault) {
        int wrongRuns = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            RandomRun run = new RandomRun(
                    random, fault.has("DEEP") || fault.has("FDR") ? 120 : 40, fault.has("THROW") ? 0.002 * seed : 0);
            RecordingOptions options = fault.has("THRESHOLD")
                    ? new RecordingOptions(null, (double) THRESHOLD, null, null, false)
                    : RecordingOptions.UNKNOWN;
            Profile profile = TraceReader.read(ByteSource.of("log", write(run, fault, random)), options, Progress.NONE);

            String what = fault + ", seed " + seed;
            List<Integer> wrong = run.truth.keySet().stream()
                    .filter(id -> !isRight(profile.calls(id), run.truth.get(id)))
                    .toList();
            assertThat(wrong).as(what).allMatch(id -> isDoubted(profile, id));
            wrongRuns += wrong.isEmpty() ? 0 : 1;
            assertThat(profile.functions().stream()
                            .mapToDouble(function -> function.stats().self())
                            .sum())
                    .as(what)
                    .isEqualTo(profile.tracedSeconds());
            assertThat(profile.warnings().isEmpty())
                    .as(what)
                    .isEqualTo(profile.losses().isEmpty());
            if (fault.doubts == Doubts.NONE) {
                assertThat(profile.losses()).as(what).isEmpty();
            } else if (fault.doubts == Doubts.SPARE_THE_BYSTANDER) {
                assertThat(isDoubted(profile, RandomRun.BYSTANDER)).as(what).isFalse();
            }
        }
        assertThat(wrongRuns > 0).as("the fault changes figures").isEqualTo(fault.doubts != Doubts.NONE);
    }

    @Test
    void aLogReadAsItGrowsEndsAsIfItWasReadAtOnce() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            byte[] log = write(new RandomRun(random, 40, 0.001 * (seed % 3)), Fault.BASIC_THROW_AND_FORK, random);
            TraceReader reader = new TraceReader(RecordingOptions.UNKNOWN);
            for (int size = 32; size < log.length; size += random.nextInt(30_000)) {
                reader.update(ByteSource.of("run.xray", Arrays.copyOf(log, size)), Progress.NONE);
            }
            assertThat(describe(reader.update(ByteSource.of("run.xray", log), Progress.NONE)))
                    .isEqualTo(describe(Logs.read(log)));
        }
    }

    private static List<Object> describe(Profile profile) {
        List<Object> figures = new ArrayList<>(
                List.of(profile.warnings(), profile.threads(), profile.tree().size()));
        profile.functions()
                .forEach(function -> figures.addAll(List.of(
                        function.stats().durations().samples(),
                        function.stats().self(),
                        function.stats().losses(),
                        function.callers(),
                        function.threads(),
                        function.slowest())));
        return figures;
    }

    private static boolean isRight(CallStats calls, RandomRun.Truth truth) {
        return calls != null
                && calls.count() == truth.calls
                && calls.total() == truth.total
                && calls.self() == truth.self
                && calls.sum() == truth.sum;
    }

    private static boolean isDoubted(Profile profile, int id) {
        CallStats calls = profile.calls(id);
        return calls == null ? !profile.lossesOfAbsentFunctions().isEmpty() : calls.incomplete();
    }

    private static byte[] write(RandomRun run, Fault fault, Random random) {
        boolean flightRecorder = fault.has("FDR");
        List<List<Buffer>> byThread = new ArrayList<>();
        for (int thread = 0; thread < run.threads.size(); thread++) {
            List<Event> events = run.threads.get(thread);
            List<List<Event>> buffers = flightRecorder
                    ? flightBuffers(events)
                    : basicBuffers(events, fault.has("THRESHOLD") ? THRESHOLD : 0);
            boolean isBystander = thread == run.threads.size() - 1;
            if (!isBystander && buffers.size() > 1 && (fault.has("KILLED") || (fault.has("ALIVE") && thread > 0))) {
                buffers.remove(buffers.size() - 1);
            }
            int id = PROCESS + thread;
            byThread.add(new ArrayList<>(
                    buffers.stream().map(buffer -> new Buffer(id, buffer)).toList()));
        }
        List<Buffer> written = interleave(byThread, random);
        if (fault.has("FORK")) {
            addCopies(written, random);
        } else if (fault.has("TWICE")) {
            replaceALastBuffer(written, PROCESS + random.nextInt(run.threads.size()), random);
        } else if (fault.has("OVERWRITTEN")) {
            written.subList(0, 1 + random.nextInt(written.size() / 3)).clear();
            Collections.rotate(written, 2 + random.nextInt(written.size() / 2));
        }
        LogWriter writer = new LogWriter(flightRecorder, flightRecorder ? 5 : 3, LITTLE_ENDIAN);
        for (Buffer buffer : written) {
            writer.buffer(PROCESS, buffer.thread, buffer.events.get(0).time());
            buffer.events.forEach(event -> writer.function(event.kind(), event.id(), event.time()));
        }
        byte[] log = writer.bytes();
        return fault.has("CUT") ? Arrays.copyOf(log, (log.length / 2 + random.nextInt(log.length / 3)) | 1) : log;
    }

    private static List<Buffer> interleave(List<List<Buffer>> byThread, Random random) {
        List<Buffer> written = new ArrayList<>();
        byThread.removeIf(List::isEmpty);
        while (!byThread.isEmpty()) {
            written.add(byThread.get(random.nextInt(byThread.size())).remove(0));
            byThread.removeIf(List::isEmpty);
        }
        return written;
    }

    /** A child writes the start of one of its parent's buffers, just before the parent does or at any time after. */
    private static void addCopies(List<Buffer> written, Random random) {
        for (Buffer original : List.copyOf(written)) {
            int size = original.events.size();
            for (int child = random.nextInt(3); child > 0; child--) {
                int place = written.indexOf(original);
                int length = 2 + random.nextInt(Math.max(size - 2, 1));
                written.add(
                        place + random.nextInt(written.size() - place + 1),
                        new Buffer(original.thread, original.events.subList(0, Math.min(length, size))));
            }
        }
    }

    private static void replaceALastBuffer(List<Buffer> written, int idleThread, Random random) {
        written.remove(written.stream()
                .filter(buffer -> buffer.thread == idleThread)
                .reduce((first, second) -> second)
                .orElseThrow());
        written.add(written.get(random.nextInt(written.size())));
    }

    /** Basic mode drops calls that are too deep or too short, and forgets its stack whenever it writes a buffer. */
    private static List<List<Event>> basicBuffers(List<Event> events, int threshold) {
        List<List<Event>> buffers = new ArrayList<>();
        List<Event> buffer = new ArrayList<>();
        List<Event> stack = new ArrayList<>();
        for (Event event : events) {
            if (event.kind() == ENTER) {
                stack.add(event);
                if (stack.size() > 64) {
                    continue;
                }
            } else if (!stack.isEmpty()) {
                Event entry = stack.remove(stack.size() - 1);
                if (stack.size() >= 64) {
                    continue;
                }
                if (entry.id() == event.id() && event.time() - entry.time() < threshold) {
                    buffer.remove(buffer.size() - 1);
                    continue;
                }
            }
            buffer.add(event);
            if (buffer.size() == 1024) {
                buffers.add(buffer);
                buffer = new ArrayList<>();
                stack.clear();
            }
        }
        buffers.add(buffer);
        buffers.removeIf(List::isEmpty);
        return buffers;
    }

    private static List<List<Event>> flightBuffers(List<Event> events) {
        int records = (LogWriter.BUFFER_SIZE - 80) / 8;
        List<List<Event>> buffers = new ArrayList<>();
        for (int from = 0; from < events.size(); from += records) {
            buffers.add(events.subList(from, Math.min(from + records, events.size())));
        }
        return buffers;
    }
}
