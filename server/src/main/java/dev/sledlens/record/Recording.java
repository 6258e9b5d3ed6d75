package dev.sledlens.record;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run left.
 *
 * @param direct whether the command was itself the instrumented program
 * @param forksAmongThreads whether a program can both fork and start threads, so that it had to be buffered
 * @param writeFailure why the runtime could not write all records, such as a full disk
 * @param logs one for each process that ran an instrumented program, the main one first; empty if there was none
 */
public record Recording(
        int status,
        double seconds,
        boolean direct,
        boolean buffered,
        boolean forksAmongThreads,
        @Nullable String writeFailure,
        List<Path> logs) {}
