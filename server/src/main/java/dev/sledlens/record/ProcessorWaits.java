package dev.sledlens.record;

import dev.sledlens.bytes.Parallel;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * How long a process's threads were ready to run while other work had the processors. That time is in a log's calls, and
 * tells a busy machine from slower code. Linux shows it only while a thread lives, so it is sampled, on a thread that
 * does nothing else: on a busy machine any other work would delay a sample for long. Times are the system's, in
 * milliseconds, as a file's are.
 */
final class ProcessorWaits {
    private static final long MIN_PAUSE = 5;
    private static final long MAX_PAUSE = 100;

    /** More than one pause between samples, since the last may fall after the kernel has ended the threads. */
    private static final long LAST_MILLIS = 250;

    private record Sample(long waitedNanos, long takenAt) {}

    private final long process;
    private final long start;
    private final Map<Integer, Sample> lastSamples = new ConcurrentHashMap<>();
    private final NavigableMap<Long, Long> waitedNanosUntil = new ConcurrentSkipListMap<>();

    /** Samples the process until it ends. */
    static ProcessorWaits follow(long process, long start) {
        ProcessorWaits waits = new ProcessorWaits(process, start);
        Parallel.start(waits::sampleUntilEnd);
        return waits;
    }

    private ProcessorWaits(long process, long start) {
        this.process = process;
        this.start = start;
    }

    private void sampleUntilEnd() {
        File tasks = new File("/proc/" + process + "/task");
        long waited = 0;
        for (String[] threads = tasks.list(); threads != null; threads = tasks.list()) {
            long now = System.currentTimeMillis();
            for (String thread : threads) {
                waited += sample(tasks.toPath().resolve(thread), now);
            }
            waitedNanosUntil.put(now, waited);
            // A long run, or one of many threads, is disturbed less often.
            long pause = Math.min(MIN_PAUSE + threads.length + (now - start) / 100, MAX_PAUSE);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
        }
    }

    /** Returns how long the thread has waited since its last sample. */
    private long sample(Path thread, long now) {
        try {
            // The fields are the time on a processor, the time waiting for one, and the number of turns.
            String[] fields = Files.readString(thread.resolve("schedstat")).split(" ", -1);
            long waited = fields.length > 1 ? Long.parseLong(fields[1]) : 0;
            Sample earlier =
                    lastSamples.put(Integer.valueOf(thread.getFileName().toString()), new Sample(waited, now));
            return Math.max(waited - (earlier == null ? 0 : earlier.waitedNanos()), 0);
        } catch (IOException ended) {
            return 0;
        }
    }

    /** The threads beside the main one that were alive shortly before the process ended. */
    List<Integer> lastThreads() {
        long end =
                lastSamples.values().stream().mapToLong(Sample::takenAt).max().orElse(0);
        return lastSamples.entrySet().stream()
                .filter(entry -> entry.getKey().longValue() != process
                        && end - entry.getValue().takenAt() <= LAST_MILLIS)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** After the last sample before that time, the process is taken to have waited as much as until then. */
    double secondsUntil(long end) {
        Map.Entry<Long, Long> last = waitedNanosUntil.floorEntry(end);
        if (last == null) {
            return 0;
        }
        double sampled = (double) Math.max(last.getKey() - start, MIN_PAUSE);
        return (double) last.getValue() / 1e9 * Math.max((double) (end - start) / sampled, 1);
    }
}
