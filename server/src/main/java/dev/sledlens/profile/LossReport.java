package dev.sledlens.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What a log's format knows to be missing from it, and which functions that touches. */
public final class LossReport {
    private final Set<Loss> ofAll = EnumSet.noneOf(Loss.class);
    private final Set<Loss> ofAbsent = EnumSet.noneOf(Loss.class);
    private final Map<Loss, Set<Long>> threads = new EnumMap<>(Loss.class);
    private final Map<Loss, Set<Integer>> subtrees = new EnumMap<>(Loss.class);
    private final Map<Loss, Predicate<Distribution>> durations = new EnumMap<>(Loss.class);

    public void everywhere(Loss loss) {
        ofAll.add(loss);
        inAbsentFunctions(loss);
    }

    /** The loss may be why a function has no record at all. */
    public void inAbsentFunctions(Loss loss) {
        ofAbsent.add(loss);
    }

    /** Touches every function that this thread is known to run. */
    public void onThread(int process, int thread, Loss loss) {
        threads.computeIfAbsent(loss, unused -> new HashSet<>()).add(ThreadCalls.key(process, thread));
        inAbsentFunctions(loss);
    }

    /** Touches a function and all that it is known to call, directly or not. */
    public void inAndBelow(int function, Loss loss) {
        subtrees.computeIfAbsent(loss, unused -> new HashSet<>()).add(function);
        inAbsentFunctions(loss);
    }

    /** Touches the functions whose durations show it, and their callers, whose self time holds the lost calls. */
    public void whereDurations(Predicate<Distribution> sign, Loss loss) {
        durations.put(loss, sign);
    }

    /** Adds the losses to the functions that they touch. */
    Profile applyTo(Profile profile) {
        Map<Integer, Set<Loss>> touched = new HashMap<>();
        Set<Loss> absent = EnumSet.copyOf(ofAbsent);
        for (Loss loss : reported()) {
            for (int id : touchedBy(loss, profile)) {
                touched.computeIfAbsent(id, unused -> EnumSet.noneOf(Loss.class))
                        .add(loss);
                absent.add(loss);
            }
        }
        List<FunctionProfile> functions = new ArrayList<>();
        for (FunctionProfile function : profile.functions()) {
            Set<Loss> losses = touched.get(function.id());
            functions.add(
                    losses == null
                            ? function
                            : function.withStats(function.stats().withLosses(losses)));
        }
        // A wrong clock hides no call.
        absent.remove(Loss.UNKNOWN_CLOCK);
        return new Profile(functions, profile.tree(), profile.threads(), profile.records(), absent);
    }

    private Set<Loss> reported() {
        Set<Loss> reported = EnumSet.copyOf(ofAll);
        reported.addAll(threads.keySet());
        reported.addAll(subtrees.keySet());
        reported.addAll(durations.keySet());
        return reported;
    }

    private Set<Integer> touchedBy(Loss loss, Profile profile) {
        Set<Integer> ids = reachable(subtrees.getOrDefault(loss, Set.of()), profile);
        Set<Long> lossy = threads.get(loss);
        Predicate<Distribution> sign = durations.get(loss);
        for (FunctionProfile function : profile.functions()) {
            if (ofAll.contains(loss) || (lossy != null && runsOn(function, lossy))) {
                ids.add(function.id());
            } else if (sign != null && sign.test(function.stats().durations())) {
                ids.add(function.id());
                function.callers().forEach(caller -> ids.add(caller.function()));
            }
        }
        return ids;
    }

    private static boolean runsOn(FunctionProfile function, Set<Long> threadKeys) {
        return function.threads().stream()
                .anyMatch(calls -> calls.thread() == ThreadCalls.OTHERS
                        || threadKeys.contains(ThreadCalls.key(calls.process(), calls.thread())));
    }

    private static Set<Integer> reachable(Set<Integer> roots, Profile profile) {
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> next = new ArrayDeque<>(roots);
        while (!next.isEmpty()) {
            FunctionProfile function = profile.function(next.pop());
            if (function != null && seen.add(function.id())) {
                function.callees().forEach(callee -> next.push(callee.function()));
            }
        }
        return seen;
    }
}
