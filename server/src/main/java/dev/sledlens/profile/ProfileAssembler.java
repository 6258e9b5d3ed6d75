package dev.sledlens.profile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Copies the tallies into a profile, which does not change when more records are counted. */
final class ProfileAssembler {
    /** What the tallies of threads and edges say of one function. */
    private static final class Parts {
        final List<RelatedCalls> callers = new ArrayList<>(0);
        final List<RelatedCalls> callees = new ArrayList<>(0);
        final List<ThreadCalls> threads = new ArrayList<>(0);
        long outermostCalls;
        long totalTicks;
        long open;
    }

    private final LogClock clock;
    private final Map<Integer, String> names;
    private final Map<Integer, Parts> parts = new HashMap<>();

    ProfileAssembler(LogClock clock, Map<Integer, String> names) {
        this.clock = clock;
        this.names = names;
    }

    Profile assemble(CallGraph graph, StackTree tree, List<CallStack> stacks, long records) {
        graph.edges.forEach(this::addEdge);
        List<ThreadCalls> threads = new ArrayList<>();
        for (CallStack stack : stacks) {
            stack.frames.tallies.forEach(tally -> addThread(stack.process, stack.thread, tally));
            threads.add(new ThreadCalls(
                    stack.process, stack.thread, stack.frames.calls(), clock.seconds(stack.frames.tracedTicks())));
        }
        threads.removeIf(thread -> thread.calls() == 0 && thread.totalSeconds() == 0);
        List<FunctionProfile> functions = new ArrayList<>();
        for (FunctionTally function : graph.functions) {
            if (function.otherThreads.calls > 0) {
                addThread(ThreadCalls.OTHERS, ThreadCalls.OTHERS, function.otherThreads);
            }
            functions.add(toProfile(function));
        }
        return new Profile(
                functions, tree.toCallTree(clock.ticksPerSecond()), ThreadCalls.summed(threads), records, Set.of());
    }

    private void addEdge(EdgeTally edge) {
        int callee = edge.callee.id;
        if (edge.caller == EdgeTally.NO_CALLER) {
            partsOf(callee).outermostCalls = edge.calls;
        } else if (edge.calls > 0) {
            double seconds = clock.seconds(edge.totalTicks);
            partsOf(callee).callers.add(new RelatedCalls(edge.caller, edge.calls, seconds));
            partsOf(edge.caller).callees.add(new RelatedCalls(callee, edge.calls, seconds));
        }
    }

    private void addThread(int process, int thread, ThreadTally tally) {
        Parts sums = partsOf(tally.function);
        sums.threads.add(new ThreadCalls(process, thread, tally.calls, clock.seconds(tally.totalTicks)));
        sums.totalTicks += tally.totalTicks;
        sums.open += tally.open;
    }

    private FunctionProfile toProfile(FunctionTally function) {
        Parts sums = partsOf(function.id);
        parts.remove(function.id);
        return new FunctionProfile(
                function.id,
                names.get(function.id),
                function.toStats(clock.ticksPerSecond(), clock.seconds(sums.totalTicks), sums.open),
                function.kindsSeen(),
                sums.outermostCalls,
                RelatedCalls.summed(sums.callers),
                RelatedCalls.summed(sums.callees),
                ThreadCalls.summed(sums.threads),
                function.slowest.toList(clock));
    }

    private Parts partsOf(int function) {
        return parts.computeIfAbsent(function, unused -> new Parts());
    }
}
