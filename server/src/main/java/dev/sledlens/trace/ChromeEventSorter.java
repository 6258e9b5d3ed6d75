package dev.sledlens.trace;

import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.TemporaryBytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sorts any number of events in bounded memory: those that do not fit go to a temporary file, in sorted runs. */
final class ChromeEventSorter implements AutoCloseable {
    static final int RUN_LENGTH = 1 << 16;

    private static final int EVENT_SIZE = 2 + Integer.BYTES + 5 * Long.BYTES;
    private static final List<ChromeEvent.Phase> PHASES = List.of(ChromeEvent.Phase.values());

    /** A run's next event, and the rest of the run. */
    private record Head(ChromeEvent event, Cursor rest) implements Comparable<Head> {
        @Override
        public int compareTo(Head other) {
            return event.compareTo(other.event);
        }
    }

    private final String logName;
    private final List<ChromeEvent> events = new ArrayList<>();
    private @Nullable TemporaryBytes runs;

    ChromeEventSorter(String logName) {
        this.logName = logName;
    }

    void add(ChromeEvent event) {
        events.add(event);
        if (events.size() == RUN_LENGTH) {
            writeRun();
        }
    }

    void forEachInOrder(Consumer<ChromeEvent> action) {
        if (runs == null) {
            Collections.sort(events);
            events.forEach(action);
            return;
        }
        writeRun();
        PriorityQueue<Head> heads = new PriorityQueue<>();
        long runSize = (long) RUN_LENGTH * EVENT_SIZE;
        for (long start = 0; start < runs.size(); start += runSize) {
            Cursor run =
                    new Cursor(runs.slice("", start, Math.min(runSize, runs.size() - start)), ByteOrder.BIG_ENDIAN);
            heads.add(new Head(readEvent(run), run));
        }
        while (!heads.isEmpty()) {
            Head head = heads.remove();
            action.accept(head.event);
            // Most traces are nearly in order, so that a run stays ahead of the others for long.
            while (head.rest.remaining() > 0) {
                ChromeEvent next = readEvent(head.rest);
                if (!heads.isEmpty() && next.compareTo(heads.element().event) > 0) {
                    heads.add(new Head(next, head.rest));
                    break;
                }
                action.accept(next);
            }
        }
    }

    @Override
    public void close() {
        if (runs != null) {
            runs.close();
        }
    }

    private void writeRun() {
        Collections.sort(events);
        ByteBuffer out = ByteBuffer.allocate(events.size() * EVENT_SIZE);
        for (ChromeEvent event : events) {
            out.put((byte) (event.argument() == null ? 0 : 1))
                    .putLong(Objects.requireNonNullElse(event.argument(), 0L));
            out.put((byte) PHASES.indexOf(event.phase()))
                    .putLong(event.thread())
                    .putLong(event.time())
                    .putLong(event.end());
            out.putLong(event.order()).putInt(event.function());
        }
        if (runs == null) {
            runs = new TemporaryBytes(logName);
        }
        runs.append(out.array(), 0, out.position());
        events.clear();
    }

    private static ChromeEvent readEvent(Cursor in) {
        boolean hasArgument = in.u8() != 0;
        long argument = in.u64();
        return new ChromeEvent(
                PHASES.get(in.u8()), in.u64(), in.u64(), in.u64(), in.u64(), in.s32(), hasArgument ? argument : null);
    }
}
