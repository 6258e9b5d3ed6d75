package dev.sledlens.record;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to record.
 *
 * @param folder where the program runs
 * @param log null for the runtime's own name, in that folder
 * @param buffered whether the runtime may hold records back, which is faster and loses them if the program is killed
 */
public record RecordRequest(
        Path folder, List<String> command, @Nullable Path log, int thresholdMicroseconds, boolean buffered) {}
