package dev.sledlens.attribution;

import static java.util.Objects.requireNonNullElse;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.model.FunctionIdentity;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.profile.CallTree;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.stored.RecordedFunction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The way back from a profile's IDs to functions, both those of the loaded binaries and the recorded ones. */
final class TracedFunctions {
    record Loaded(LoadedBinary binary, BinaryTrace trace, int index) {}

    record Recorded(NamedObject object, int position) {
        RecordedFunction function() {
            return object.recorded.functions().get(position);
        }
    }

    private final TraceFile file;
    private final Map<Integer, Loaded> loaded = new HashMap<>();
    private final Map<Integer, Recorded> recorded = new HashMap<>();
    private final Map<Integer, TracedFunction> described = new ConcurrentHashMap<>();

    TracedFunctions(TraceFile file, List<LoadedBinary> binaries, Bindings bindings) {
        this.file = file;
        for (LoadedBinary binary : binaries) {
            Bindings.Binding binding = bindings.of(binary);
            BinaryTrace trace = binding == null ? null : binding.calls();
            for (int index = 0;
                    trace != null && index < binary.program().table().functionCount();
                    index++) {
                putCalled(loaded, trace.ownIds(index), new Loaded(binary, trace, index));
            }
        }
        for (NamedObject object : file.objects()) {
            for (int position = 0; position < object.size(); position++) {
                putCalled(recorded, object.ids(position), new Recorded(object, position));
            }
        }
    }

    private <T> void putCalled(Map<Integer, T> byId, int[] ids, T function) {
        for (int id : ids) {
            if (file.profile().function(id) != null) {
                byId.putIfAbsent(id, function);
            }
        }
    }

    @Nullable
    Loaded loaded(int id) {
        return loaded.get(id);
    }

    @Nullable
    Recorded recorded(int id) {
        return recorded.get(id);
    }

    TracedFunction of(int id) {
        return described.computeIfAbsent(id, this::describe);
    }

    private TracedFunction describe(int id) {
        Loaded now = loaded(id);
        Recorded then = recorded(id);
        FunctionName name = nameOf(id, now, then);
        String unit = then != null
                ? then.function().unit()
                : now != null ? now.binary().build().catalog().names().index().file(now.index()) : null;
        return new TracedFunction(
                id,
                name,
                new FunctionIdentity(LinkageNames.canonical(requireNonNullElse(name.symbol(), "")), unit),
                then == null ? null : then.function().declaredAt(),
                now == null ? null : now.binary(),
                now == null ? -1 : now.index(),
                now != null ? now.trace().doubts(now.index()) : id == CallTree.FOLDED ? List.of() : file.doubtsOf(id));
    }

    private FunctionName nameOf(int id, @Nullable Loaded now, @Nullable Recorded then) {
        FunctionProfile calls = file.profile().function(id);
        String written = calls == null ? null : calls.name();
        // Where a trace's name fits several functions, the name of any one of them would be a guess.
        if (now != null && !now.trace().isAmbiguous(id)) {
            FunctionName name = now.binary().build().catalog().names().of(now.index());
            if (name.demangled() != null) {
                return name;
            }
        }
        if (then != null) {
            return then.function().functionName();
        }
        if (written != null) {
            return LinkageNames.isMangled(written) ? FunctionName.of(written) : new FunctionName(written, null);
        }
        return new FunctionName(id == CallTree.FOLDED ? "(other stacks)" : null, null);
    }
}
