package dev.sledlens.snapshot;

import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FileFunctions;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.model.Addresses;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.TracedSymbol;
import dev.sledlens.program.Mechanisms;
import dev.sledlens.source.SourceOutline.Span;
import dev.sledlens.view.AbsenceDetail;
import dev.sledlens.view.AttachDetail;
import dev.sledlens.view.FileView;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.LineView;
import dev.sledlens.view.Location;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import dev.sledlens.view.ProbeDetail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the names, sites and holders behind the lenses of one line. */
final class LineDetails {
    private static final int MAX_HOVER_PARTS = 4;
    private static final int MAX_HOVER_INSTANCES = 3;
    private static final int MAX_HOVER_HOLDERS = 5;

    /** Each holder's place costs a unit, and nobody reads further in a list. */
    private static final int MAX_LISTED_HOLDERS = 200;

    private final Snapshot snapshot;
    private final FileView view;
    private final Function<PlacedFunctions, FileFunctions> fileOf;

    LineDetails(Snapshot snapshot, FileView view, Function<PlacedFunctions, FileFunctions> fileOf) {
        this.fileOf = fileOf;
        this.snapshot = snapshot;
        this.view = view;
    }

    @Nullable
    HoverView forHover(int line, int column) {
        List<HoverView.Part> functions = new ArrayList<>();
        List<ProbeDetail> probes = new ArrayList<>();
        List<PlacedFunctions> others = new ArrayList<>();
        Span found = null;
        int parts = 0;
        for (PlacedFunctions placed : view.functions()) {
            Span span = placed.line() == line && placed.isExplained() ? HoverSpans.at(placed, column, view) : null;
            found = span != null ? span : found;
            if (span != null && ++parts <= MAX_HOVER_PARTS) {
                functions.add(hovered(placed));
            } else if (span != null) {
                others.add(placed);
            }
        }
        for (PlacedProbe placed : view.probes()) {
            Span span = placed.line() == line ? HoverSpans.at(placed, column, view) : null;
            found = span != null ? span : found;
            if (span != null && ++parts <= MAX_HOVER_PARTS) {
                probes.add(probe(placed));
            }
        }
        return found == null
                ? null
                : new HoverView(
                        found,
                        view.language(),
                        functions,
                        probes,
                        others,
                        Math.max(parts - MAX_HOVER_PARTS, 0) - others.size());
    }

    LineView forClick(int line, Locations locations, Progress progress) {
        return new LineView(
                new Location(view.path(), line),
                view.language(),
                snapshot.binaries().size() > 1,
                view.functions().stream()
                        .filter(placed -> placed.line() == line && placed.isExplained())
                        .map(placed -> listed(placed, locations, progress))
                        .toList(),
                view.probes().stream()
                        .filter(placed -> placed.line() == line)
                        .map(this::probe)
                        .toList());
    }

    private HoverView.Part hovered(PlacedFunctions placed) {
        LoadedBinary binary = snapshot.binary(placed.binary());
        FunctionCatalog catalog = binary.build().catalog(placed.compiled().mechanism());
        List<CompiledFunction<Present>> first = placed.compiled().instrumented().stream()
                .limit(MAX_HOVER_INSTANCES)
                .toList();
        return new HoverView.Part(
                placed,
                view.hasLens(placed),
                catalog.describe(first, fileOf.apply(placed), Progress.NONE).stream()
                        .map(described -> idDetail(binary, catalog, described))
                        .toList(),
                placed.hasSites() ? null : absence(binary, placed.toExplain(), MAX_HOVER_HOLDERS, null),
                catalog.table().hasIds() ? null : attachment(binary, placed));
    }

    private static AttachDetail attachment(LoadedBinary binary, PlacedFunctions placed) {
        FunctionCatalog catalog = binary.build().catalog(placed.compiled().mechanism());
        Addresses addresses = placed.hasSites()
                ? placed.compiled().alsoInlinedInto()
                : LineFunctions.absenceOf(placed.toExplain()).inlinedInto();
        List<AbsenceDetail.Holder> holders = holders(binary, catalog, addresses, MAX_LISTED_HOLDERS, null);
        List<TracedSymbol> symbols = placed.hasSites()
                ? placed.compiled().symbols()
                : holders.stream()
                        .flatMap(holder -> Stream.ofNullable(
                                holder.traced() == null ? null : holder.traced().symbol()))
                        .toList();
        List<TracedSymbol> first =
                symbols.stream().limit(AttachDetail.MAX_COMMAND_SYMBOLS).toList();
        return new AttachDetail(
                symbols,
                holders,
                first.isEmpty()
                        ? List.of()
                        : catalog.table().attachCommands(first, binary.program().attachTarget()));
    }

    private static HoverView.IdDetail idDetail(
            LoadedBinary binary, FunctionCatalog catalog, DescribedFunction described) {
        Present present = described.function().instrumentation();
        if (present.id().isEmpty()) {
            return new HoverView.IdDetail(described, OptionalInt.empty(), List.of(), List.of(), false);
        }
        BuildChanges changes = binary.build().changes();
        int[] patchIds = binary.program().files().orElse(() -> catalog.table().patchIds(present.index()), new int[0]);
        return new HoverView.IdDetail(
                described,
                changes == null ? OptionalInt.empty() : OptionalInt.of(changes.oldId(present.index())),
                catalog.names().sharingCode(described.function().address()),
                Arrays.stream(patchIds).boxed().toList(),
                binary.program().isNeverPatched());
    }

    private LineView.Part listed(PlacedFunctions placed, Locations locations, Progress progress) {
        LoadedBinary binary = snapshot.binary(placed.binary());
        FunctionCatalog catalog = binary.build().catalog(placed.compiled().mechanism());
        List<CompiledFunction<Absent>> without = placed.toExplain();
        return new LineView.Part(
                placed,
                catalog.describe(placed.compiled().instrumented(), fileOf.apply(placed), progress).stream()
                        .map(each -> new LineView.Instance(each, snapshot.costOf(binary, List.of(each.function()))))
                        .toList(),
                without.stream()
                        .map(each -> absence(binary, List.of(each), MAX_LISTED_HOLDERS / without.size(), locations))
                        .toList());
    }

    /** Without {@code locations} the holders get none, which spares reading their units. */
    private static AbsenceDetail absence(
            LoadedBinary binary,
            List<CompiledFunction<Absent>> functions,
            int maxHolders,
            @Nullable Locations locations) {
        Absent absent = LineFunctions.absenceOf(functions);
        FunctionCatalog catalog = binary.build().catalog(absent.mechanism());
        return new AbsenceDetail(
                catalog.names().of(LineFunctions.mostTelling(functions)),
                absent,
                holders(binary, catalog, absent.inlinedInto(), maxHolders, locations));
    }

    private static List<AbsenceDetail.Holder> holders(
            LoadedBinary binary,
            FunctionCatalog catalog,
            Addresses addresses,
            int limit,
            @Nullable Locations locations) {
        List<AbsenceDetail.Holder> holders = new ArrayList<>();
        for (int i = 0; i < Math.min(addresses.size(), limit); i++) {
            long address = addresses.get(i);
            int[] traced = catalog.table().functionsAt(address);
            holders.add(new AbsenceDetail.Holder(
                    catalog.names().at(address),
                    traced.length == 0 ? null : catalog.instrumentation(traced[0]),
                    traced.length == 0 || locations == null
                            ? null
                            : locations.of(
                                    binary,
                                    catalog.at(new int[] {traced[0]}, Progress.NONE)
                                            .get(0))));
        }
        return holders;
    }

    private ProbeDetail probe(PlacedProbe placed) {
        LoadedBinary binary = snapshot.binary(placed.binary());
        return new ProbeDetail(
                placed,
                placed.sites().stream()
                        .map(binary.build().catalog().names()::of)
                        .toList(),
                Mechanisms.attachCommands(
                        placed.sites().get(0), binary.program().attachTarget()));
    }
}
