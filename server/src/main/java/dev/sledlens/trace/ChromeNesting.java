package dev.sledlens.trace;

import dev.sledlens.profile.CallSink;
import dev.sledlens.trace.ChromeEvent.Phase;
import java.util.Comparator;
import java.util.PriorityQueue;

/** Turns sorted and paired events into the entries and exits that they stand for. */
final class ChromeNesting {
    /** Where start and duration are each rounded to a microsecond, a callee can seem to outlast its caller by so much. */
    private static final long ROUNDING = 2000;

    private record Exit(long time, long entryOrder, int function) {}

    private final CallSink sink;
    private final PriorityQueue<Exit> exits =
            new PriorityQueue<>(Comparator.comparingLong(Exit::time).thenComparingLong(exit -> -exit.entryOrder));
    private long thread;
    private long events;

    ChromeNesting(CallSink sink) {
        this.sink = sink;
    }

    void accept(ChromeEvent event) {
        if (events++ == 0 || event.thread() != thread) {
            endThread();
            thread = event.thread();
            sink.thread((int) (thread >>> 32), (int) thread);
        }
        exitUntil(event.time());
        if (event.phase() == Phase.END) {
            sink.exit(event.function(), event.time(), false);
            return;
        }
        sink.enter(event.function(), event.time());
        if (event.argument() != null) {
            sink.argument(event.argument());
        }
        if (event.phase() == Phase.COMPLETE) {
            Exit caller = exits.peek();
            boolean rounded = caller != null && event.end() > caller.time && event.end() - caller.time < ROUNDING;
            exits.add(new Exit(caller != null && rounded ? caller.time : event.end(), events, event.function()));
        }
    }

    void endThread() {
        exitUntil(Long.MAX_VALUE);
    }

    private void exitUntil(long time) {
        while (!exits.isEmpty() && exits.element().time <= time) {
            Exit exit = exits.remove();
            sink.exit(exit.function, exit.time, false);
        }
    }
}
