package dev.sledlens.comparison;

import dev.sledlens.attribution.NamedRun;
import dev.sledlens.attribution.NamedRun.NamedFunction;
import dev.sledlens.comparison.FunctionPairs.Half;
import dev.sledlens.model.Doubt;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.view.FunctionDelta;
import dev.sledlens.view.FunctionDelta.Absence;
import dev.sledlens.view.FunctionDelta.Change;
import dev.sledlens.view.FunctionDelta.Driver;
import dev.sledlens.view.FunctionDelta.Side;
import dev.sledlens.view.FunctionDelta.Verdict;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two runs, function by function. A function is judged by its self time, so that its callers are not blamed. */
public final class Comparison {
    private static final int[] NONE = {};

    private final Half old;
    private final Half now;
    private final RunWaiting oldWaiting;
    private final RunWaiting newWaiting;
    private final Map<Integer, Absence> gone;
    private final Map<Integer, Absence> added;

    private Comparison(NamedRun oldRun, NamedRun newRun, boolean opensBinaries) {
        FunctionPairs pairs = new FunctionPairs(oldRun, newRun);
        old = pairs.old;
        now = pairs.now;
        oldWaiting = new RunWaiting(oldRun);
        newWaiting = new RunWaiting(newRun);
        gone = Absences.of(old, newRun, opensBinaries);
        added = Absences.of(now, oldRun, opensBinaries);
    }

    /** From the two runs alone. */
    public static Comparison of(NamedRun old, NamedRun now) {
        return new Comparison(old, now, false);
    }

    /** Also opens the binaries that ran, where they are still there, to say why a function is gone. */
    public static Comparison withReasons(NamedRun old, NamedRun now) {
        return new Comparison(old, now, true);
    }

    /** Nearly every program has a {@code main}, so that counts only where a run has nothing else. */
    public boolean sharesFunctions() {
        boolean hasOnlyMain =
                Math.min(old.run.functions().size(), now.run.functions().size()) == 1;
        return numbers(now)
                .anyMatch(number -> now.partner(number) != 0
                        && (hasOnlyMain
                                || !isMainOfOtherFile(now.function(number), old.function(now.partner(number)))));
    }

    private static boolean isMainOfOtherFile(NamedFunction first, NamedFunction second) {
        return "main".equals(first.recorded().symbol()) && !fileName(first).equals(fileName(second));
    }

    private static String fileName(NamedFunction function) {
        String file = Objects.requireNonNullElse(
                function.recorded().file(), function.object().path());
        return file.substring(file.lastIndexOf('/') + 1);
    }

    /** One for each function of either run, those that matter most first. */
    public List<FunctionDelta> deltas() {
        return Stream.concat(
                        numbers(now).mapToObj(this::ofNumbers),
                        gone.keySet().stream().sorted().map(number -> delta(new int[] {number}, NONE)))
                .sorted(Comparator.comparingInt(Comparison::rank).thenComparingDouble(delta -> -weight(delta)))
                .toList();
    }

    /** Of some functions of the new trace together, by their IDs there. Null if none of them has calls. */
    public @Nullable FunctionDelta ofNew(int... ids) {
        int[] numbers = Arrays.stream(ids)
                .mapToObj(now.run::numberOf)
                .filter(Objects::nonNull)
                .mapToInt(Integer::intValue)
                .distinct()
                .toArray();
        return numbers.length == 0 ? null : ofNumbers(numbers);
    }

    private static int rank(FunctionDelta delta) {
        return switch (delta.verdict()) {
            case SLOWER -> delta.change().driver() == Driver.NEW_CALLEE ? 3 : 0;
            case FASTER -> 1;
            case NEW, GONE -> 2;
            case SAME -> 4;
        };
    }

    /** One call that waits for a thread grows as much as what it waits for, and that should come first. */
    private static double weight(FunctionDelta delta) {
        Side side = Objects.requireNonNull(delta.now() != null ? delta.now() : delta.old());
        if (delta.change().seconds() == 0) {
            return side.stats().self();
        }
        return delta.change().seconds() / (side.calls() < NoiseFilter.MIN_CALLS_FOR_SPREAD ? 2 : 1);
    }

    private FunctionDelta ofNumbers(int... newNumbers) {
        return delta(
                Arrays.stream(newNumbers)
                        .map(now::partner)
                        .filter(number -> number != 0)
                        .toArray(),
                newNumbers);
    }

    private FunctionDelta delta(int[] oldNumbers, int[] newNumbers) {
        FunctionProfile before = old.run.profile().merged(oldNumbers);
        FunctionProfile after = now.run.profile().merged(newNumbers);
        NamedFunction named = after != null ? now.function(newNumbers[0]) : old.function(oldNumbers[0]);
        Change change;
        Absence absence = null;
        List<String> absorbed = List.of();
        List<String> newCallees = List.of();
        if (before == null || after == null) {
            change = new Change(before == null ? Verdict.NEW : Verdict.GONE, null, 1, 0);
            absence = before == null ? added.get(newNumbers[0]) : gone.get(oldNumbers[0]);
        } else {
            UnsharedCallees lost = new UnsharedCallees(before, old, gone);
            UnsharedCallees gained = new UnsharedCallees(after, now, added);
            change = judge(new Measurement(before, oldWaiting), new Measurement(after, newWaiting), lost, gained);
            absorbed = Stream.concat(lost.untracedInOther(), gained.untracedInOther())
                    .toList();
            newCallees = gained.names().toList();
        }
        return new FunctionDelta(
                named.label(),
                named.recorded().functionName(),
                named.recorded().declaredAt(),
                side(before, old, oldNumbers),
                side(after, now, newNumbers),
                change,
                absence,
                absorbed,
                newCallees);
    }

    private static Change judge(Measurement before, Measurement after, UnsharedCallees lost, UnsharedCallees gained) {
        double oldSelf = before.stats().self();
        double newSelf = after.stats().self();
        Change own = NoiseFilter.judge(before, after);
        // The time of a callee without sleds is its caller's own, and has only changed its place.
        if (own.verdict() == Verdict.SLOWER) {
            own = discounted(own, NoiseFilter.quotient(oldSelf, oldSelf + lost.secondsUntracedInOther()));
        } else if (own.verdict() == Verdict.FASTER) {
            own = discounted(own, NoiseFilter.quotient(newSelf + gained.secondsUntracedInOther(), newSelf));
        }
        if (own.verdict() == Verdict.SLOWER || gained.seconds() == 0) {
            return own;
        }
        // A new function has no earlier time to be slower than, so the one that began to call it answers for it.
        double oldTotal = before.likely(before.stats().total());
        double records = 2 * (double) gained.calls() * (after.waiting().recordSeconds + NoiseFilter.TRACING_COST);
        double growth = after.atLeast(newSelf + gained.seconds()) - records - before.likely(oldSelf + lost.seconds());
        double ratio = NoiseFilter.nearerToOne(
                NoiseFilter.quotient(oldTotal + growth, oldTotal),
                NoiseFilter.quotient(after.stats().total(), before.stats().total()));
        return ratio >= NoiseFilter.MIN_RATIO_WITHOUT_SPREAD
                        && growth >= NoiseFilter.MIN_SHARE_OF_RUN * before.runSeconds()
                        && growth >= NoiseFilter.MIN_SECONDS_WITHOUT_SPREAD
                ? new Change(Verdict.SLOWER, Driver.NEW_CALLEE, ratio, growth)
                : own;
    }

    private static Change discounted(Change change, double factor) {
        if (factor == 1) {
            return change;
        }
        double ratio = NoiseFilter.nearerToOne(change.ratio(), change.ratio() * factor);
        return NoiseFilter.exceeds(ratio, NoiseFilter.MIN_RATIO_WITHOUT_SPREAD)
                ? new Change(
                        change.verdict(),
                        change.driver(),
                        ratio,
                        change.seconds() * (ratio - 1) / (factor < 1 ? factor : 1) / (change.ratio() - 1))
                : Change.NONE;
    }

    private static @Nullable Side side(@Nullable FunctionProfile calls, Half half, int[] numbers) {
        List<Doubt> doubts = Arrays.stream(numbers)
                .mapToObj(half::function)
                .flatMap(function -> function.doubts().stream())
                .distinct()
                .toList();
        return calls == null ? null : new Side(half.function(numbers[0]).id(), calls.stats(), doubts);
    }

    private static IntStream numbers(Half half) {
        return IntStream.rangeClosed(1, half.run.functions().size());
    }
}
