package dev.sledlens.overlay;

import dev.sledlens.program.Changes;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.BinaryTrace;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.PackedId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What there is to know of a function's ID beyond its number, as lines of Markdown. */
final class IdNotes {
    private static final int MAX_FOLDED_NAMES = 3;

    private IdNotes() {}

    static List<String> of(LoadedBinary binary, @Nullable BinaryTrace trace, int function, String name) {
        Program program = binary.program();
        List<String> notes = new ArrayList<>();
        if (!program.isLinked()) {
            return List.of("An object file has no IDs or addresses yet: the linker gives them.");
        }
        int id = program.table().id(function);
        Changes changes = binary.build().changes();
        if (changes != null && changes.oldId(function) != id) {
            int old = changes.oldId(function);
            notes.add(
                    old == Changes.NO_ID
                            ? "It had no sleds in the previous build."
                            : "It was #" + old + " in the previous build.");
        }
        addPackedId(binary, trace, id, notes);
        addFolding(program, function, name, notes);
        return notes;
    }

    private static void addPackedId(LoadedBinary binary, @Nullable BinaryTrace trace, int id, List<String> notes) {
        Integer object = binary.objectId();
        Integer inTrace = trace == null ? null : trace.object();
        if (binary.program().isNeverPatched()) {
            notes.add("**Never traced:** this library was built without `-fxray-shared`.");
        } else if (object == null && inTrace != null) {
            notes.add("Packed ID: " + packed(inTrace, id) + ", as library " + inTrace + " of the loaded trace.");
        } else if (object == null) {
            notes.add(
                    "Packed ID: " + packed(1, id) + " if this is library 1, " + packed(2, id)
                            + " if library 2, and so on. The runtime numbers libraries as they load; set `objectId` to say which.");
        } else if (object != 0) {
            notes.add("Packed ID: " + packed(object, id) + ", as library " + object + ".");
        }
    }

    private static String packed(int object, int id) {
        long value = Integer.toUnsignedLong(new PackedId(object, id).value());
        return "#" + value + " (" + Escapes.code(Words.hex(value)) + ")";
    }

    private static void addFolding(Program program, int function, String name, List<String> notes) {
        List<String> others = new ArrayList<>(program.names().sharingCode(function));
        others.remove(name);
        if (!others.isEmpty()) {
            notes.add("It shares its code, and so its sleds, with "
                    + others.stream()
                            .limit(MAX_FOLDED_NAMES)
                            .map(Markdown::name)
                            .collect(Collectors.joining(", "))
                    + (others.size() > MAX_FOLDED_NAMES
                            ? " and " + (others.size() - MAX_FOLDED_NAMES) + " more."
                            : "."));
        }
        int id = program.table().id(function);
        int[] indexIds = program.indexIds(function);
        if (indexIds.length > 1 || (indexIds.length == 1 && indexIds[0] != id)) {
            notes.add("Its IDs differ after code folding: `__xray_patch()` and traces use #" + id
                    + "; `__xray_patch_function` and `__xray_function_address` use "
                    + Arrays.stream(indexIds).mapToObj(other -> "#" + other).collect(Collectors.joining(" or "))
                    + ".");
        }
    }
}
