package dev.sledlens.attribution;

import dev.sledlens.builddiff.FunctionMatcher;
import dev.sledlens.builds.Build;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.PackedId;
import dev.sledlens.stored.Manifest;
import dev.sledlens.stored.RecordedFunction;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.stored.SavedProfile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntFunction;

/** A recorded program or library, with the IDs that its functions have in the profile. */
final class NamedObject {
    final RecordedObject recorded;

    /** Whether it lists every function that had sleds, and not only those that were called. */
    final boolean complete;

    private final IntFunction<int[]> ids;
    private final Map<Build, int[]> matches = new WeakHashMap<>();

    private NamedObject(RecordedObject recorded, boolean complete, IntFunction<int[]> ids) {
        this.recorded = recorded;
        this.complete = complete;
        this.ids = ids;
    }

    static List<NamedObject> of(Manifest manifest) {
        return manifest.objects().stream()
                .map(object -> new NamedObject(object, true, position -> object.numbers().stream()
                        .mapToInt(number -> new PackedId(
                                        number, object.functions().get(position).id())
                                .value())
                        .toArray()))
                .toList();
    }

    static List<NamedObject> of(SavedProfile saved) {
        List<NamedObject> objects = new ArrayList<>();
        int next = 1;
        for (RecordedObject object : saved.objects()) {
            int first = next;
            objects.add(new NamedObject(object, false, position -> new int[] {first + position}));
            next += object.functions().size();
        }
        return objects;
    }

    int size() {
        return recorded.functions().size();
    }

    /** Those of the function at a position of the recorded list. A library that was loaded twice gives two. */
    int[] ids(int position) {
        return ids.apply(position);
    }

    /** For each function of a build's table, its position in the recorded list, or -1. */
    synchronized int[] positionsIn(Build build, boolean isSameBuild) {
        return matches.computeIfAbsent(build, unused -> isSameBuild ? byId(build) : byName(build));
    }

    private int[] byId(Build build) {
        InstrumentedFunctions table = build.program().table();
        int[] positions = new int[table.functionCount()];
        Arrays.fill(positions, -1);
        for (int position = 0; position < size(); position++) {
            int function =
                    table.functionWithId(recorded.functions().get(position).id());
            if (function < 0) {
                // A mechanism without IDs, whose trace had names.
                return byName(build);
            }
            positions[function] = position;
        }
        return positions;
    }

    private int[] byName(Build build) {
        FunctionNameIndex now = build.catalog().names().index();
        List<RecordedFunction> functions = recorded.functions();
        int[] positions = FunctionMatcher.between(RecordedNames.indexOf(functions), now);
        for (int function = 0; function < positions.length; function++) {
            // The matcher pairs nameless functions by their order, which proves nothing.
            positions[function] = now.name(function).length == 0 ? -1 : positions[function];
        }
        return positions;
    }
}
