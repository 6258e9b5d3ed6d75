package dev.sledlens.trace;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.sledlens.trace.ChromeEvent.Phase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * Joins sorted begin and end events into complete ones, so that they can be sorted among those. A begin event without
 * an end passes with the time that it is known to last to, and an end event without a begin passes as it is.
 */
final class ChromePairing {
    /** Of the time that a thread was pre-empted, uftrace writes only the end, under this name. */
    static final String OFF_CPU = "linux:schedule";

    private final Consumer<ChromeEvent> out;
    private final int offCpu;
    private final Deque<ChromeEvent> open = new ArrayDeque<>();

    /** How often each function that has ever begun is open. */
    private final IntIntHashMap openCounts = new IntIntHashMap();

    private long preemptions;

    /** {@code offCpu} is the function named {@link #OFF_CPU}, or -1. */
    ChromePairing(Consumer<ChromeEvent> out, int offCpu) {
        this.out = out;
        this.offCpu = offCpu;
    }

    void accept(ChromeEvent event) {
        if (!open.isEmpty() && open.element().thread() != event.thread()) {
            endThread();
        }
        if (event.phase() == Phase.END && event.function() == offCpu && openCounts.get(offCpu) == 0) {
            preemptions++;
            return;
        }
        if (event.phase() == Phase.BEGIN) {
            open.push(event);
            openCounts.addTo(event.function(), 1);
        } else if (openCounts.get(event.function()) > 0) {
            while (open.element().function() != event.function()) {
                pass(Phase.BEGIN, event.time());
            }
            pass(Phase.COMPLETE, event.time());
        } else if (!open.isEmpty() && !openCounts.containsKey(event.function())) {
            // An end needs no name, nor that of its begin.
            pass(Phase.COMPLETE, event.time());
        } else if (event.function() != ChromeEvent.UNNAMED) {
            out.accept(event);
        }
    }

    long preemptions() {
        return preemptions;
    }

    void endThread() {
        while (!open.isEmpty()) {
            pass(Phase.BEGIN, Long.MAX_VALUE);
        }
    }

    private void pass(Phase phase, long end) {
        ChromeEvent begin = open.pop();
        openCounts.addTo(begin.function(), -1);
        out.accept(begin.lasting(phase, end));
    }
}
