package dev.sledlens.snapshot;

import dev.sledlens.attribution.BinaryTrace;
import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FunctionNames;
import dev.sledlens.functions.FunctionStream;
import dev.sledlens.functions.NameSearch;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Ranking;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.view.Cost;
import dev.sledlens.view.ListedFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of {@code list}: in table order until they are ranked. Each is made when it is asked for. */
public final class FunctionListing {
    /** Stands for the binary of a row of {@link #recorded}. */
    private static final int GONE = -1;

    private record Row(int binary, int function) {}

    private record RankedRow(Row row, double figure) {}

    private final Snapshot snapshot;
    private final List<FunctionStream> streams = new ArrayList<>();
    private final List<ListedFunction> recorded;
    private final List<Row> rows = new ArrayList<>();
    private final Map<SourceFile, String> tidyPaths = new ConcurrentHashMap<>();

    /** Only the functions with an ID, or with a text in their names, if those are given. */
    public FunctionListing(Snapshot snapshot, @Nullable PackedId id, @Nullable String name) {
        this.snapshot = snapshot;
        LoadedTrace trace = snapshot.trace();
        recorded = trace != null && snapshot.binaries().isEmpty() ? RecordedRows.of(trace, id, name) : List.of();
        IntStream.range(0, recorded.size()).forEach(row -> rows.add(new Row(GONE, row)));
        for (LoadedBinary binary : snapshot.binaries()) {
            int[] functions = select(binary, id, name);
            for (int function : functions) {
                rows.add(new Row(streams.size(), function));
            }
            streams.add(binary.build().catalog().stream(functions, new CompiledOutlines(binary.paths())::of));
        }
    }

    /** Sorts the rows, those without calls last or left out, and keeps the first {@code top}. */
    public void rank(Ranking ranking, boolean onlyCalled, int top) {
        if (snapshot.trace() != null) {
            List<RankedRow> ranked = new ArrayList<>();
            for (Row row : rows) {
                CallStats calls = callsOf(row);
                if (calls != null || !onlyCalled) {
                    ranked.add(new RankedRow(row, calls == null ? -1 : ranking.of(calls)));
                }
            }
            ranked.sort(Comparator.comparingDouble(each -> -each.figure()));
            rows.clear();
            ranked.forEach(each -> rows.add(each.row()));
        }
        rows.subList(Math.min(top, rows.size()), rows.size()).clear();
    }

    public int size() {
        return rows.size();
    }

    /** Gives the row at an index. For one thread. */
    public IntFunction<ListedFunction> reader() {
        List<IntFunction<DescribedFunction>> readers =
                streams.stream().map(FunctionStream::reader).toList();
        return index -> {
            Row row = rows.get(index);
            if (row.binary() == GONE) {
                return recorded.get(row.function());
            }
            DescribedFunction described = readers.get(row.binary()).apply(row.function());
            SourceLine place = described.function().declaredAt();
            return new ListedFunction(
                    snapshot.binaries().get(row.binary()).info(),
                    described,
                    place == null ? null : tidyPaths.computeIfAbsent(place.file(), SourcePaths::tidy),
                    cost(row));
        };
    }

    private @Nullable CallStats callsOf(Row row) {
        if (row.binary() == GONE) {
            return Objects.requireNonNull(recorded.get(row.function()).cost()).calls();
        }
        BinaryTrace trace = snapshot.traceOf(snapshot.binaries().get(row.binary()));
        FunctionProfile calls = trace == null ? null : trace.calls(row.function());
        return calls == null ? null : calls.stats();
    }

    private @Nullable Cost cost(Row row) {
        BinaryTrace trace = snapshot.traceOf(snapshot.binaries().get(row.binary()));
        return trace == null ? null : trace.cost(row.function());
    }

    private static int[] select(LoadedBinary binary, @Nullable PackedId id, @Nullable String name) {
        InstrumentedFunctions table = binary.program().table();
        FunctionNames names = binary.build().catalog().names();
        int withId = id == null ? -1 : binary.functionWith(id);
        return (name == null ? IntStream.range(0, table.functionCount()) : Arrays.stream(named(names, name)))
                .filter(function -> id == null || (withId >= 0 && table.tracedId(function) == table.tracedId(withId)))
                .filter(function -> !isListedAgain(table, names, function))
                .toArray();
    }

    /** A Mach-O linker keeps one copy of an inline function, and each object's sleds for it. */
    private static boolean isListedAgain(InstrumentedFunctions table, FunctionNames names, int function) {
        int id = table.tracedId(function);
        return id != table.id(function) && names.of(function).equals(names.of(table.functionWithId(id)));
    }

    /** In the letter case given, or in any if that finds nothing. */
    private static int[] named(FunctionNames names, String text) {
        int[] found = new NameSearch(names.index(), text).find(Integer.MAX_VALUE, Progress.NONE);
        Arrays.sort(found);
        int[] exact = Arrays.stream(found)
                .filter(function -> NameSearch.holds(names.of(function).orUnnamed(), text))
                .toArray();
        return exact.length > 0 ? exact : found;
    }
}
