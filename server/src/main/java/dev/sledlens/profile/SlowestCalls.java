package dev.sledlens.profile;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The slowest calls of one function so far. */
final class SlowestCalls {
    /** The time of the entry is the log's own. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record Kept(
            int process,
            int thread,
            long entryTime,
            long ticks,
            @Nullable Long argument,
            int[] stack,
            boolean stackFolded,
            OpenCallees.Callee[] callees) {}

    /** The slowest first. */
    private final List<Kept> calls = new ArrayList<>(0);

    /** The duration that a call must exceed to be kept. */
    long threshold = -1;

    void add(Kept call) {
        int place = 0;
        while (place < calls.size() && calls.get(place).ticks >= call.ticks) {
            place++;
        }
        calls.add(place, call);
        if (calls.size() > SlowCall.KEPT) {
            calls.remove(SlowCall.KEPT);
        }
        if (calls.size() == SlowCall.KEPT) {
            threshold = calls.get(SlowCall.KEPT - 1).ticks;
        }
    }

    List<SlowCall> toList(LogClock clock) {
        List<SlowCall> list = new ArrayList<>();
        for (Kept kept : calls) {
            List<RelatedCalls> callees = new ArrayList<>();
            for (OpenCallees.Callee callee : kept.callees) {
                callees.add(new RelatedCalls(callee.function(), callee.calls(), clock.seconds(callee.ticks())));
            }
            TimedCall call = new TimedCall(
                    kept.process,
                    kept.thread,
                    kept.stack[kept.stack.length - 1],
                    clock.sinceStart(kept.entryTime),
                    clock.seconds(kept.ticks),
                    kept.argument);
            list.add(new SlowCall(call, boxed(kept.stack), kept.stackFolded, RelatedCalls.summed(callees)));
        }
        return List.copyOf(list);
    }

    /** A view, since few of a profile's stacks are ever looked at. */
    private static List<Integer> boxed(int[] stack) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return stack[index];
            }

            @Override
            public int size() {
                return stack.length;
            }
        };
    }
}
