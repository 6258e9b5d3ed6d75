package dev.sledlens.snapshot;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.NamedRun;
import dev.sledlens.attribution.TracedFunction;
import dev.sledlens.functions.NameSearch;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.CallStats;
import dev.sledlens.settings.NoSledLenses;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.Cost;
import dev.sledlens.view.ListedFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The rows of {@code list} for a binary that is gone: the called functions, as the manifest or the saved profile has
 * them. They have no addresses or sleds, and their index is their ID in the trace.
 */
final class RecordedRows {
    private RecordedRows() {}

    static List<ListedFunction> of(LoadedTrace trace, @Nullable PackedId id, @Nullable String name) {
        NamedRun run = trace.named();
        List<ListedFunction> rows = new ArrayList<>();
        for (int number = 1; number <= run.functions().size(); number++) {
            NamedRun.NamedFunction function = run.functions().get(number - 1);
            boolean hasId = id == null
                    || (function.recorded().id() == id.function()
                            && function.object().numbers().contains(id.object()));
            boolean hasName = name == null
                    || NameSearch.holds(function.label(), name)
                    || name.equals(function.recorded().symbol());
            if (hasId && hasName) {
                CallStats calls = Objects.requireNonNull(run.profile().calls(number));
                rows.add(row(
                        function,
                        trace.function(function.id()),
                        calls,
                        run.profile().shareOf(calls.self())));
            }
        }
        return rows;
    }

    private static ListedFunction row(
            NamedRun.NamedFunction function, TracedFunction traced, CallStats calls, double selfShare) {
        RecordedObject object = function.object();
        Integer number = object.numbers().isEmpty() ? null : object.numbers().get(0);
        Present present = new Present(
                "xray", function.id(), OptionalInt.of(function.recorded().id()), List.of(), false, null);
        CompiledFunction<Present> compiled =
                new CompiledFunction<>(traced.identity(), CompiledFunction.NO_CODE, traced.recordedAt(), null, present);
        return new ListedFunction(
                new BinaryInfo(
                        object.fileName(), Path.of(object.path()), true, !object.isProgram(), number, NoSledLenses.OFF),
                new DescribedFunction(compiled, traced.name(), List.of()),
                function.recorded().file(),
                new Cost(calls, selfShare, function.doubts(), number, false, null));
    }
}
