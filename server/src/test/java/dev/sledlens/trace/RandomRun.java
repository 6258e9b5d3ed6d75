package dev.sledlens.trace;

import static dev.sledlens.trace.LogWriter.ENTER;
import static dev.sledlens.trace.LogWriter.EXIT;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A run of a random program: the records of its threads, and what each function really cost. */
final class RandomRun {
    static final int PROCESS = 100;
    static final int FUNCTIONS = 8;

    /** Runs on the last thread alone, to which nothing ever happens. */
    static final int BYSTANDER = 50;

    record Event(int kind, int id, long time) {}

    static final class Truth {
        long calls;
        long total;
        long self;
        long sum;
    }

    final List<List<Event>> threads = new ArrayList<>();
    final Map<Integer, Truth> truth = new HashMap<>();

    private final Random random;
    private final int[][] callees = new int[FUNCTIONS + 1][];
    private final List<Integer> stack = new ArrayList<>();
    private final double throwChance;
    private List<Event> events = new ArrayList<>();
    private long now;

    /** The depth of the frame that will catch the exception in flight. */
    private int catcher = Integer.MAX_VALUE;

    RandomRun(Random random, int maxDepth, double throwChance) {
        this.random = random;
        this.throwChance = throwChance;
        for (int id = 1; id <= FUNCTIONS; id++) {
            callees[id] = random.ints(2, 1, FUNCTIONS + 1).toArray();
        }
        for (int thread = 1 + random.nextInt(3); thread > 0; thread--) {
            beginThread();
            // A log cannot tell that a lost call touched a function unless it shows that there could be such a call.
            for (int id = 1; id <= FUNCTIONS; id++) {
                int[] known = callees[id];
                call(id, () -> {
                    call(known[0], () -> {});
                    call(known[1], () -> {});
                });
            }
            while (events.size() < 1500) {
                descend(1 + random.nextInt(FUNCTIONS), 1 + random.nextInt(maxDepth));
            }
            if (events.size() % 1024 == 0) {
                call(1, () -> {});
            }
        }
        beginThread();
        call(BYSTANDER, () -> {});
    }

    private void beginThread() {
        events = new ArrayList<>();
        threads.add(events);
        now = (1L << 24) + random.nextInt(1000);
    }

    private void descend(int id, int levels) {
        call(id, () -> {
            if (levels > 1) {
                descend(callees[id][random.nextInt(2)], levels - 1);
            }
            if (levels > 1 && catcher >= stack.size() && random.nextBoolean()) {
                catcher = Integer.MAX_VALUE;
                descend(callees[id][random.nextInt(2)], Math.min(levels - 1, 2));
            }
            if (stack.size() > 1 && random.nextDouble() < throwChance) {
                catcher = 1 + random.nextInt(stack.size() - 1);
            }
        });
    }

    private void call(int id, Runnable body) {
        Truth cost = truth.computeIfAbsent(id, unused -> new Truth());
        now += 1 + random.nextInt(5);
        long start = now;
        events.add(new Event(ENTER, id, now));
        if (!stack.isEmpty()) {
            truth.get(stack.get(stack.size() - 1)).self += start;
        }
        stack.add(id);
        body.run();
        now += 1 + random.nextInt(random.nextInt(4) == 0 ? 200 : 5);
        if (catcher >= stack.size()) {
            catcher = Integer.MAX_VALUE;
            events.add(new Event(EXIT, id, now));
        }
        stack.remove(stack.size() - 1);
        cost.calls++;
        cost.sum += now - start;
        cost.self += now - start;
        cost.total += stack.contains(id) ? 0 : now - start;
        if (!stack.isEmpty()) {
            truth.get(stack.get(stack.size() - 1)).self -= now;
        }
    }
}
