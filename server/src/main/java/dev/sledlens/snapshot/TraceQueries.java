package dev.sledlens.snapshot;

import dev.sledlens.attribution.BinaryTrace;
import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.TracedFunction;
import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.comparison.Comparison;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.SourceLine;
import dev.sledlens.profile.CallTree;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Ranking;
import dev.sledlens.profile.SlowCall;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.view.ActionTarget;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.CallsView;
import dev.sledlens.view.FoundFunction;
import dev.sledlens.view.FunctionDelta;
import dev.sledlens.view.Location;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.ProfileView;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one request may ask of a snapshot's trace: rankings, callers and callees, the whole profile. For one thread. */
public final class TraceQueries {
    private final Snapshot snapshot;
    private final LoadedTrace trace;
    private final @Nullable Integer thread;
    private final Locations locations;
    private final Progress progress;

    /** @param thread the one thread whose calls count, or null for all */
    TraceQueries(Snapshot whole, @Nullable Integer thread, Locations locations, Progress progress) {
        this.snapshot = whole.ofThread(thread, progress);
        this.trace = Objects.requireNonNull(snapshot.trace());
        this.thread = thread;
        this.locations = locations;
        this.progress = progress;
    }

    public Path path() {
        return trace.path();
    }

    /** Writes the {@code profile} format. */
    public void save(OutputStream out) throws IOException {
        trace.save(out);
    }

    /** The busiest first. */
    public List<ThreadCalls> threads() {
        return trace.profile().threads();
    }

    public List<FoundFunction> hottest(Ranking ranking, int limit) {
        return HottestFunctions.of(snapshot, ranking, limit, locations);
    }

    /** Each function with its name and its place in the source. */
    public ProfileView profile() {
        return new ProfileView(trace.path(), thread, trace.profile(), placed(allKeys()), changes());
    }

    /** With names alone, for which no debug information is read. */
    public ProfileView profileWithoutPlaces() {
        Map<Integer, CalledFunction> functions = new HashMap<>();
        allKeys().forEach(key -> functions.put(key, called(trace.function(key), null, null)));
        return new ProfileView(trace.path(), thread, trace.profile(), functions, Map.of());
    }

    /** Of some functions of one binary together, with the first {@code limit} of each list. Null without calls. */
    public @Nullable CallsView calls(BinaryInfo binary, List<CompiledFunction<Present>> functions, int limit) {
        if (snapshot.binaries().isEmpty()) {
            // A row of RecordedRows.
            TracedFunction recorded =
                    trace.function(functions.get(0).instrumentation().index());
            return calls(recorded.id(), recorded.label(), limit);
        }
        BinaryTrace calls = snapshot.traceOf(snapshot.binary(binary));
        int[] indexes = functions.stream()
                .mapToInt(function -> function.instrumentation().index())
                .toArray();
        FunctionProfile figures = calls == null ? null : calls.calls(indexes);
        return calls == null || figures == null ? null : viewOf(figures, calls.doubts(indexes), limit);
    }

    /** Of a function that an earlier answer named. Its key may be another's in a newer trace, so the name decides. */
    public @Nullable CallsView calls(int key, String name, int limit) {
        List<TracedFunction> named = trace.functions().stream()
                .filter(each -> each.label().equals(name))
                .toList();
        return named.stream()
                .filter(function -> function.id() == key || named.size() == 1)
                .findFirst()
                .map(function -> viewOf(
                        Objects.requireNonNull(trace.profile().function(function.id())), function.doubts(), limit))
                .orElse(null);
    }

    /** Of each traced instance of the function around a line, the one with the most time first. */
    public List<CallsView> callsAround(AnnotatedFile file, int line, int maxInstances) {
        ActionTarget target = file.actionTarget(line);
        PlacedFunctions placed = target == null ? null : target.placed();
        if (placed == null || placed.cost() == null) {
            return List.of();
        }
        return placed.compiled().instrumented().stream()
                .flatMap(function -> Stream.ofNullable(calls(placed.binary(), List.of(function), 0)))
                .sorted(Comparator.comparingDouble(
                        view -> -view.figures().stats().total()))
                .limit(maxInstances)
                .toList();
    }

    private CallsView viewOf(FunctionProfile figures, List<Doubt> doubts, int limit) {
        Set<Integer> keys = new HashSet<>(Set.of(figures.id()));
        Stream<SlowCall> slowest = figures.slowest().stream().limit(limit);
        Stream.of(figures.callers(), figures.callees())
                .flatMap(related -> related.stream().limit(limit))
                .forEach(related -> keys.add(related.function()));
        slowest.forEach(call -> {
            keys.addAll(call.stack());
            call.callees().stream().limit(limit).forEach(callee -> keys.add(callee.function()));
        });
        return new CallsView(figures, doubts, placed(keys));
    }

    private Map<Integer, FunctionDelta> changes() {
        Comparison comparison = snapshot.comparison();
        Map<Integer, FunctionDelta> changes = new HashMap<>();
        for (int key : trace.profile().ids()) {
            FunctionDelta delta = comparison == null ? null : comparison.ofNew(key);
            if (delta != null) {
                changes.put(key, delta);
            }
        }
        return changes;
    }

    private List<Integer> allKeys() {
        return IntStream.concat(Arrays.stream(trace.profile().ids()), IntStream.of(CallTree.FOLDED))
                .boxed()
                .toList();
    }

    /** One pass for each binary, so that its units are read on all cores. */
    private Map<Integer, CalledFunction> placed(Collection<Integer> keys) {
        Map<Integer, CalledFunction> found = new HashMap<>();
        Map<Build, List<TracedFunction>> byBuild = new HashMap<>();
        for (int key : keys) {
            TracedFunction function = trace.function(key);
            LoadedBinary binary = function.binary();
            if (binary == null) {
                found.put(key, called(function, function.recordedAt(), null));
            } else {
                byBuild.computeIfAbsent(binary.build(), unused -> new ArrayList<>())
                        .add(function);
            }
        }
        for (List<TracedFunction> functions : byBuild.values()) {
            LoadedBinary binary = Objects.requireNonNull(functions.get(0).binary());
            int[] indexes = functions.stream().mapToInt(TracedFunction::index).toArray();
            List<CompiledFunction<Present>> compiled = binary.build().catalog().at(indexes, progress);
            for (int i = 0; i < indexes.length; i++) {
                Location location = locations.of(binary, compiled.get(i));
                found.put(
                        functions.get(i).id(),
                        called(functions.get(i), compiled.get(i).declaredAt(), location));
            }
        }
        return found;
    }

    private CalledFunction called(TracedFunction function, @Nullable SourceLine place, @Nullable Location location) {
        return new CalledFunction(
                function.id(),
                idOf(function),
                function.label(),
                function.name().symbol(),
                place == null ? null : SourcePaths.tidy(place.file()),
                place == null ? 0 : place.line(),
                location != null && location.isPresent() ? location : null,
                function.doubts());
    }

    private @Nullable Long idOf(TracedFunction function) {
        LoadedBinary binary = function.binary();
        int id = binary == null
                ? InstrumentedFunctions.NO_ID
                : binary.program().table().tracedId(function.index());
        BinaryTrace calls = binary == null ? null : trace.of(binary);
        int object = calls == null ? 0 : Objects.requireNonNullElse(calls.object(), 0);
        return id == InstrumentedFunctions.NO_ID ? null : Integer.toUnsignedLong(new PackedId(object, id).value());
    }
}
