package dev.sledlens.record;

import dev.sledlens.bytes.Parallel;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * How long threads were ready to run while other work had the processors. That time is in a log's calls, and tells a busy
 * machine from slower code. Linux shows it only while a thread lives, so each thread's last sample stands. The samples
 * are taken on a thread that does nothing else, since on a busy machine any other work delays them for long.
 */
final class ProcessorWaits implements AutoCloseable {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    /** Keeps the sampling of many threads to a few percent of a processor. */
    private static final long PAUSE_NANOS_PER_THREAD = TimeUnit.MILLISECONDS.toNanos(1);

    /** The last samples may fall after the kernel has ended the other threads, while it frees the process's memory. */
    private static final int LAST_ROUNDS = 30;

    private record Sample(long waitedNanos, long round) {}

    private final Map<Long, Map<Integer, Sample>> samplesByProcess = new ConcurrentHashMap<>();
    private final Set<Long> living = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    ProcessorWaits() {
        Parallel.start(this::sampleUntilClosed);
    }

    /** From now until it ends. */
    void follow(long process) {
        if (samplesByProcess.putIfAbsent(process, new ConcurrentHashMap<>()) == null) {
            living.add(process);
        }
    }

    private void sampleUntilClosed() {
        for (long round = 0; !closed; round++) {
            int threads = 0;
            for (long process : living) {
                threads += sample(process, round);
            }
            LockSupport.parkNanos(PAUSE_NANOS + threads * PAUSE_NANOS_PER_THREAD);
        }
    }

    /** Returns the number of threads. */
    private int sample(long process, long round) {
        String[] threads = new File("/proc/" + process + "/task").list();
        if (threads == null) {
            living.remove(process);
            return 0;
        }
        Map<Integer, Sample> samples = samplesOf(process);
        for (String thread : threads) {
            try {
                // The fields are the time on a processor, the time waiting for one, and the number of turns.
                String[] fields = Files.readString(Path.of("/proc/" + process + "/task", thread, "schedstat"))
                        .split(" ", -1);
                samples.put(
                        Integer.valueOf(thread), new Sample(fields.length > 1 ? Long.parseLong(fields[1]) : 0, round));
            } catch (IOException ended) {
                // The thread's earlier sample stands.
            }
        }
        return threads.length;
    }

    private Map<Integer, Sample> samplesOf(long process) {
        return samplesByProcess.getOrDefault(process, Map.of());
    }

    @Override
    public void close() {
        closed = true;
    }

    /** The threads beside the main one that were alive shortly before the process ended. */
    List<Integer> lastThreads(long process) {
        Map<Integer, Sample> samples = samplesOf(process);
        long end = samples.values().stream().mapToLong(Sample::round).max().orElse(0);
        return samples.entrySet().stream()
                .filter(entry -> entry.getKey().longValue() != process
                        && end - entry.getValue().round() < LAST_ROUNDS)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    double seconds(long process) {
        return (double) samplesOf(process).values().stream()
                        .mapToLong(Sample::waitedNanos)
                        .sum()
                / 1e9;
    }
}
