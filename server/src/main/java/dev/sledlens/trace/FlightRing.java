package dev.sledlens.trace;

import dev.sledlens.profile.Loss;
import dev.sledlens.profile.LossReport;
import dev.sledlens.profile.ThreadCalls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The flight recorder's ring of buffers: their true order, and what the ring has lost or repeated. */
final class FlightRing {
    /** The runtime begins a new buffer when the longest function record, with its metadata, might not fit. */
    private static final int FULL_WITHIN = 48;

    private final long bufferSize;
    private final Map<Long, List<FlightBuffer>> byThread = new HashMap<>();
    private boolean hasCopies;

    FlightRing(long bufferSize) {
        this.bufferSize = bufferSize;
    }

    /** Each buffer once, oldest first. The runtime reuses them, so that is not their order in the file. */
    List<FlightBuffer> putInOrder(List<FlightBuffer> inFile) {
        List<FlightBuffer> sorted = new ArrayList<>(inFile);
        sorted.sort(Comparator.<FlightBuffer>comparingLong(buffer -> buffer.wallTime)
                .thenComparingLong(buffer -> buffer.time));
        List<FlightBuffer> distinct = new ArrayList<>();
        for (FlightBuffer buffer : sorted) {
            List<FlightBuffer> ofThread = byThread.computeIfAbsent(
                    ThreadCalls.key(buffer.process, buffer.thread), unused -> new ArrayList<>());
            if (!ofThread.isEmpty() && buffer.isCopyOf(last(ofThread))) {
                hasCopies = true;
            } else {
                ofThread.add(buffer);
                distinct.add(buffer);
            }
        }
        return distinct;
    }

    /** For after the buffers were read. */
    void report(LossReport losses) {
        boolean anyFull = byThread.values().stream().flatMap(List::stream).anyMatch(this::isFull);
        // A ring that has come round leaves newer buffers before older ones, or at least begins inside a call.
        if (byThread.values().stream()
                .anyMatch(buffers -> isRotated(buffers) || (anyFull && beginsInsideCall(buffers)))) {
            losses.everywhere(Loss.OVERWRITTEN);
        }
        if (hasCopies) {
            // The lost buffer is the last of a thread that was idle: often of a pool, whose other threads do the same
            // work.
            losses.inAbsentFunctions(Loss.REPLACED_BUFFER);
            for (List<FlightBuffer> buffers : byThread.values()) {
                FlightBuffer last = last(buffers);
                if (last.thread != last.process || isFull(last)) {
                    losses.onThread(last.process, last.thread, Loss.REPLACED_BUFFER);
                }
            }
        }
    }

    private boolean isFull(FlightBuffer buffer) {
        return bufferSize > 0 && buffer.end - buffer.start > bufferSize - FULL_WITHIN;
    }

    private static boolean isRotated(List<FlightBuffer> oldestFirst) {
        return last(oldestFirst).start < oldestFirst.get(0).start;
    }

    private static boolean beginsInsideCall(List<FlightBuffer> oldestFirst) {
        long depth = 0;
        for (FlightBuffer buffer : oldestFirst) {
            if (depth + buffer.lowestDepth < 0) {
                return true;
            }
            depth += buffer.depth;
        }
        return false;
    }

    private static FlightBuffer last(List<FlightBuffer> buffers) {
        return buffers.get(buffers.size() - 1);
    }
}
