package dev.sledlens.record;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * How long threads were ready to run while other work had the processors. That time is in a log's calls, and tells a busy
 * machine from slower code. Linux shows it only while a thread lives, so each thread's last sample stands.
 */
final class ProcessorWaits {
    private final Map<Long, Map<Path, Long>> nanosByProcess = new HashMap<>();

    void sample(long process) {
        Map<Path, Long> nanos = nanosByProcess.computeIfAbsent(process, unused -> new HashMap<>());
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/" + process + "/task"))) {
            for (Path thread : threads) {
                // The fields are the time on a processor, the time waiting for one, and the number of turns.
                String[] fields = Files.readString(thread.resolve("schedstat")).split(" ", -1);
                nanos.put(thread, fields.length > 1 ? Long.parseLong(fields[1]) : 0);
            }
        } catch (IOException | DirectoryIteratorException ended) {
            // The earlier samples stand.
        }
    }

    int threadCount(long process) {
        return nanosByProcess.getOrDefault(process, Map.of()).size();
    }

    double seconds(long process) {
        return (double) nanosByProcess.getOrDefault(process, Map.of()).values().stream()
                        .mapToLong(Long::longValue)
                        .sum()
                / 1e9;
    }
}
