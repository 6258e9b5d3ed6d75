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
    private final Consumer<ChromeEvent> out;
    private final Deque<ChromeEvent> open = new ArrayDeque<>();

    /** How often each function that has ever begun is open. */
    private final IntIntHashMap openCounts = new IntIntHashMap();

    ChromePairing(Consumer<ChromeEvent> out) {
        this.out = out;
    }

    void accept(ChromeEvent event) {
        if (!open.isEmpty() && open.element().thread() != event.thread()) {
            endThread();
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
