package dev.sledlens.stored;

import static dev.sledlens.stored.StoredDistribution.toNanos;
import static dev.sledlens.stored.StoredDistribution.toSeconds;
import static dev.sledlens.stored.StoredFormat.check;
import static dev.sledlens.stored.StoredFormat.required;

import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.profile.SlowCall;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.profile.TimedCall;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One function's figures in a saved profile. Times are in nanoseconds, and a function is its position, from 1. */
record StoredFigures(
        long total,
        long self,
        StoredDistribution durations,
        StoredDistribution selfDurations,
        long outermost,
        long unpaired,
        long estimated,
        long unfinished,
        List<Loss> losses,
        List<Callee> callees,
        List<InThread> threads,
        List<Slow> slowest) {

    record Callee(int function, long calls, long total) {
        Callee {
            check(calls >= 0 && total >= 0, "a callee's figure is negative");
        }

        static List<Callee> of(List<RelatedCalls> related) {
            return related.stream()
                    .map(calls -> new Callee(calls.function(), calls.calls(), toNanos(calls.totalSeconds())))
                    .toList();
        }

        RelatedCalls toCalls() {
            return new RelatedCalls(function, calls, toSeconds(total));
        }
    }

    record InThread(int process, int thread, long calls, long total) {
        InThread {
            check(calls >= 0 && total >= 0, "a thread's figure is negative");
        }

        static InThread of(ThreadCalls calls) {
            return new InThread(calls.process(), calls.thread(), calls.calls(), toNanos(calls.totalSeconds()));
        }

        ThreadCalls toCalls() {
            return new ThreadCalls(process, thread, calls, toSeconds(total));
        }
    }

    record Slow(
            int process,
            int thread,
            long start,
            long total,
            @Nullable Long argument,
            List<Integer> stack,
            boolean stackFolded,
            List<Callee> callees) {
        Slow {
            stack = List.copyOf(required(stack, "stack"));
            callees = List.copyOf(required(callees, "callees"));
            check(start >= 0 && total >= 0 && !stack.isEmpty(), "a slowest call is impossible");
        }

        static Slow of(SlowCall slow) {
            TimedCall call = slow.call();
            return new Slow(
                    call.process(),
                    call.thread(),
                    toNanos(call.startSeconds()),
                    toNanos(call.totalSeconds()),
                    call.argument(),
                    slow.stack(),
                    slow.stackFolded(),
                    Callee.of(slow.callees()));
        }

        SlowCall toCall(int function) {
            return new SlowCall(
                    new TimedCall(process, thread, function, toSeconds(start), toSeconds(total), argument),
                    stack,
                    stackFolded,
                    callees.stream().map(Callee::toCalls).toList());
        }
    }

    StoredFigures {
        required(durations, "durations");
        required(selfDurations, "selfDurations");
        losses = List.copyOf(required(losses, "losses"));
        callees = List.copyOf(required(callees, "callees"));
        threads = List.copyOf(required(threads, "threads"));
        slowest = List.copyOf(required(slowest, "slowest"));
        check(
                Stream.of(total, self, outermost, unpaired, estimated, unfinished)
                        .allMatch(figure -> figure >= 0),
                "a function's figure is negative");
    }

    static StoredFigures of(FunctionProfile function, int maxSlowest) {
        CallStats stats = function.stats();
        return new StoredFigures(
                toNanos(stats.total()),
                toNanos(stats.self()),
                StoredDistribution.of(stats.durations()),
                StoredDistribution.of(stats.selfDurations()),
                function.outermostCalls(),
                stats.unpaired(),
                stats.estimated(),
                stats.unfinished(),
                stats.losses().stream().sorted().toList(),
                Callee.of(function.callees()),
                function.threads().stream().map(InThread::of).toList(),
                function.slowest().stream().limit(maxSlowest).map(Slow::of).toList());
    }

    FunctionProfile toProfile(int id, List<RelatedCalls> callers) {
        return new FunctionProfile(
                id,
                null,
                new CallStats(
                        durations.toDistribution(),
                        selfDurations.toDistribution(),
                        toSeconds(total),
                        toSeconds(self),
                        unpaired,
                        estimated,
                        unfinished,
                        Set.copyOf(losses)),
                Set.of(),
                outermost,
                callers,
                callees.stream().map(Callee::toCalls).toList(),
                threads.stream().map(InThread::toCalls).toList(),
                slowest.stream().map(slow -> slow.toCall(id)).toList());
    }

    Stream<Integer> mentionedFunctions() {
        return Stream.concat(
                Stream.concat(callees.stream(), slowest.stream().flatMap(slow -> slow.callees().stream()))
                        .map(Callee::function),
                slowest.stream().flatMap(slow -> slow.stack().stream()));
    }
}
