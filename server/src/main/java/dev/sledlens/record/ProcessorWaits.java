package dev.sledlens.record;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How long threads were ready to run while other work had the processors. That time is in a log's calls, and tells a busy
 * machine from slower code. Linux shows it only while a thread lives, so each thread's last sample stands.
 */
final class ProcessorWaits {
    /** More than one pause between samples, since the last may fall after the kernel has ended the threads. */
    private static final long LAST_NANOS = 250_000_000;

    private record Sample(long waitedNanos, long takenAt) {}

    private final Map<Long, Map<Integer, Sample>> samplesByProcess = new HashMap<>();

    void sample(long process) {
        Map<Integer, Sample> samples = samplesByProcess.computeIfAbsent(process, unused -> new HashMap<>());
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + process + "/task"))) {
            for (Path thread : threads) {
                // The fields are the time on a processor, the time waiting for one, and the number of turns.
                String[] fields = Files.readString(thread.resolve("schedstat")).split(" ", -1);
                samples.put(
                        Integer.valueOf(thread.getFileName().toString()),
                        new Sample(fields.length > 1 ? Long.parseLong(fields[1]) : 0, System.nanoTime()));
            }
        } catch (IOException | DirectoryIteratorException ended) {
            // The earlier samples stand.
        }
    }

    /** The threads beside the main one that were alive shortly before the process ended. */
    List<Integer> lastThreads(long process) {
        Map<Integer, Sample> samples = samplesByProcess.getOrDefault(process, Map.of());
        long end = samples.values().stream().mapToLong(Sample::takenAt).max().orElse(0);
        return samples.entrySet().stream()
                .filter(entry -> entry.getKey().longValue() != process
                        && end - entry.getValue().takenAt() <= LAST_NANOS)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    double seconds(long process) {
        return (double) samplesByProcess.getOrDefault(process, Map.of()).values().stream()
                        .mapToLong(Sample::waitedNanos)
                        .sum()
                / 1e9;
    }
}
