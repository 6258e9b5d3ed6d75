package dev.sledlens.attribution;

import dev.sledlens.builds.Build;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.Profile;
import dev.sledlens.stored.RecordedFunction;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.stored.SavedProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A run that needs no binary: each called function once, by name. Its profile numbers them from 1, in the order of
 * {@link #functions}.
 */
public final class NamedRun {
    /**
     * One function.
     *
     * @param id one that it has in the trace
     * @param doubts without {@code stale}, which is about a binary and not about the run
     */
    public record NamedFunction(int id, RecordedObject object, RecordedFunction recorded, List<Doubt> doubts) {
        /** Its name, or its ID if it has none. */
        public String label() {
            String name = recorded.functionName().demangled();
            return name != null ? name : recorded.id() > 0 ? "#" + recorded.id() : "(unnamed)";
        }
    }

    /** The functions of one object, each with its IDs in the trace. */
    private record Group(RecordedObject object, List<List<Integer>> ids) {}

    private final TraceFile file;
    private final List<RecordedObject> objects = new ArrayList<>();
    private final List<NamedFunction> functions = new ArrayList<>();
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private final Profile profile;

    private NamedRun(TraceFile file, TracedFunctions traced, List<Group> groups) {
        this.file = file;
        for (Group group : groups) {
            objects.add(group.object());
            for (int position = 0; position < group.ids().size(); position++) {
                List<Integer> ids = group.ids().get(position);
                List<Doubt> doubts = ids.stream()
                        .flatMap(id -> traced.of(id).doubts().stream())
                        .filter(doubt -> doubt.kind() != Doubt.Kind.STALE)
                        .distinct()
                        .toList();
                functions.add(new NamedFunction(
                        ids.get(0), group.object(), group.object().functions().get(position), doubts));
                ids.forEach(id -> numbers.put(id, functions.size()));
            }
        }
        profile = ProfileRenumbering.apply(file.profile(), numbers);
    }

    static NamedRun of(TraceFile file, TracedFunctions traced) {
        Map<NamedObject, Map<Integer, List<Integer>>> recorded = new LinkedHashMap<>();
        Map<BinaryTrace, Map<Integer, List<Integer>>> loaded = new LinkedHashMap<>();
        List<Integer> others = new ArrayList<>();
        for (int id : file.profile().ids()) {
            TracedFunctions.Recorded then = traced.recorded(id);
            TracedFunctions.Loaded now = traced.loaded(id);
            if (then != null) {
                add(recorded, then.object(), then.position(), id);
            } else if (now != null && !now.trace().isAmbiguous(id)) {
                add(loaded, now.trace(), now.index(), id);
            } else {
                others.add(id);
            }
        }
        List<Group> groups = new ArrayList<>();
        recorded.forEach((object, ids) -> groups.add(recordedGroup(object.recorded, ids)));
        loaded.forEach((trace, ids) -> groups.add(loadedGroup(trace, ids)));
        if (!others.isEmpty()) {
            groups.add(groupWithoutBinary(others, traced));
        }
        return new NamedRun(file, traced, groups);
    }

    private static <T> void add(Map<T, Map<Integer, List<Integer>>> ids, T object, int function, int id) {
        ids.computeIfAbsent(object, unused -> new LinkedHashMap<>())
                .computeIfAbsent(function, unused -> new ArrayList<>())
                .add(id);
    }

    private static Group recordedGroup(RecordedObject object, Map<Integer, List<Integer>> idsByPosition) {
        List<RecordedFunction> called =
                idsByPosition.keySet().stream().map(object.functions()::get).toList();
        return new Group(
                new RecordedObject(object.numbers(), object.path(), object.build(), called),
                List.copyOf(idsByPosition.values()));
    }

    private static Group loadedGroup(BinaryTrace trace, Map<Integer, List<Integer>> idsByIndex) {
        Build build = trace.build();
        int[] indices = idsByIndex.keySet().stream().mapToInt(Integer::intValue).toArray();
        Integer number = build.program().isLibrary() ? trace.object() : Integer.valueOf(0);
        return new Group(
                new RecordedObject(
                        number == null ? List.of() : List.of(number),
                        build.program().path().toAbsolutePath().toString(),
                        trace.isStale() ? "" : RecordedNames.keyOf(build),
                        RecordedNames.functions(build, indices)),
                List.copyOf(idsByIndex.values()));
    }

    private static Group groupWithoutBinary(List<Integer> ids, TracedFunctions traced) {
        List<RecordedFunction> functions = ids.stream()
                .map(traced::of)
                .map(function -> new RecordedFunction(
                        PackedId.of(function.id()).function(),
                        function.name().symbol(),
                        function.name().symbol() == null ? function.name().demangled() : null,
                        null,
                        null,
                        null))
                .toList();
        return new Group(
                new RecordedObject(List.of(), "", "", functions),
                ids.stream().map(List::of).toList());
    }

    public Path path() {
        return file.path();
    }

    public Profile profile() {
        return profile;
    }

    /** The function with number N is at index N - 1. */
    public List<NamedFunction> functions() {
        return functions;
    }

    /** The number of the function with an ID of the trace; null if it has no calls. */
    public @Nullable Integer numberOf(int id) {
        return numbers.get(id);
    }

    /** Whether a function without records may have been called all the same. */
    public boolean mayLackFunctions() {
        return !file.doubtsOf().isEmpty();
    }

    /** The part of the run's time in which its threads waited for a processor; 0 if that is not known. */
    public double waitingShare() {
        return file.waitingShare();
    }

    /** Each with the functions that were called. */
    public List<RecordedObject> objects() {
        return objects;
    }

    /** With every function that had sleds, called or not. Only a manifest has them. */
    public List<RecordedObject> completeObjects() {
        return file.objects().stream()
                .filter(object -> object.complete)
                .map(object -> object.recorded)
                .toList();
    }

    /** Without the working folder in its paths, so that it is the same from every checkout. */
    SavedProfile toSave() {
        String folder = Path.of("").toAbsolutePath() + "/";
        return new SavedProfile(
                objects.stream().map(object -> object.relativeTo(folder)).toList(),
                profile,
                waitingShare(),
                numbersWith(Doubt.Kind.UNVERIFIED).boxed().toList(),
                numbersWith(Doubt.Kind.INCOMPLETE)
                        .filter(number -> file.doubts().isEmpty()
                                && !Objects.requireNonNull(profile.calls(number))
                                        .incomplete())
                        .boxed()
                        .toList(),
                !file.doubts().isEmpty());
    }

    private IntStream numbersWith(Doubt.Kind kind) {
        return IntStream.rangeClosed(1, functions.size())
                .filter(number -> functions.get(number - 1).doubts().stream().anyMatch(doubt -> doubt.kind() == kind));
    }
}
