package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.Documents;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.FiringLine;
import dev.sledlens.source.FunctionTracker;
import dev.sledlens.view.Cost;
import dev.sledlens.view.FoundFunction;
import dev.sledlens.view.Location;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Where to jump to for a function, site or probe. It follows edits, saved or not. For one request. */
final class Locations {
    private final Snapshot snapshot;
    private final AnnotatedFiles files;
    private final Progress progress;
    private final Lazy<Map<Path, Documents.InEditor>> openFiles = new Lazy<>();
    private final Map<BinaryFilePair, Target> targets = new HashMap<>();

    private record BinaryFilePair(Path binary, SourceFile file) {}

    /** A local file, as the editor spells it. {@code placement} is null if its lines are still the compiled ones. */
    private record Target(Path path, @Nullable Placement placement) {
        Location gone() {
            boolean sure = placement != null && placement.compiled.isCompiledText;
            return new Location(path, 0, sure ? Location.Presence.GONE : Location.Presence.PROBABLY_GONE);
        }
    }

    Locations(Snapshot snapshot, AnnotatedFiles files, Progress progress) {
        this.snapshot = snapshot;
        this.files = files;
        this.progress = progress;
    }

    /** Some functions of a binary's first table, each with its name and location. */
    List<FoundFunction> found(LoadedBinary binary, int[] functions, IntFunction<@Nullable Cost> costs) {
        return found(binary, binary.build().catalog(), functions, costs);
    }

    List<FoundFunction> found(
            LoadedBinary binary, FunctionCatalog catalog, int[] functions, IntFunction<@Nullable Cost> costs) {
        List<FoundFunction> found = new ArrayList<>();
        for (CompiledFunction<Present> function : catalog.at(functions, progress)) {
            progress.report(found.size(), functions.length);
            int index = function.instrumentation().index();
            found.add(new FoundFunction(
                    binary.info(), function, catalog.names().of(index), of(binary, function), costs.apply(index)));
        }
        return found;
    }

    @Nullable
    Location of(LoadedBinary binary, CompiledFunction<Present> function) {
        return of(binary, function, 0);
    }

    /** {@code siteLine} is a compiled line inside the function to go to, or 0. */
    @Nullable
    Location of(LoadedBinary binary, CompiledFunction<Present> function, int siteLine) {
        SourceLine place = function.declaredAt();
        Target target = place == null ? null : target(binary, place.file());
        if (place == null || target == null) {
            return null;
        }
        Placement placement = target.placement();
        CompiledFile.Functions compiled =
                placement == null ? null : placement.compiled.withCodeAt(function.address(), place.line());
        if (placement == null || (compiled == null && placement.showsCompiledText())) {
            return new Location(target.path(), (siteLine > 0 ? siteLine : place.line()) - 1);
        }
        if (compiled == null) {
            return new Location(target.path(), 0, Location.Presence.PROBABLY_GONE);
        }
        PlacedFunctions placed = placement.follow(compiled);
        if (placed == null) {
            return target.gone();
        }
        int now = siteLine > 0 ? placed.lineNow().applyAsInt(siteLine) : -1;
        return new Location(target.path(), now < 0 ? placed.line() : now);
    }

    @Nullable
    Location of(LoadedBinary binary, ProbeSite site) {
        SourceLine place = FiringLine.lineOf(site, binary.program());
        Target target = place == null ? null : target(binary, place.file());
        if (place == null || target == null) {
            return null;
        }
        Placement placement = target.placement();
        for (PlacedProbe placed : placement == null ? List.<PlacedProbe>of() : placement.probes()) {
            if (placed.fullName().equals(site.fullName())
                    && placed.sites().stream().anyMatch(each -> each.address() == site.address())) {
                return new Location(target.path(), placed.line());
            }
        }
        return placement == null || placement.showsCompiledText()
                ? new Location(target.path(), place.line() - 1)
                : target.gone();
    }

    /** Null if the file is not on this machine. */
    private @Nullable Target target(LoadedBinary binary, SourceFile recorded) {
        Path file = binary.paths().localFile(recorded);
        return file == null
                ? null
                : targets.computeIfAbsent(new BinaryFilePair(binary.info().path(), recorded), unused -> {
                    Documents.InEditor open = openFiles.get(files::openFiles).get(file);
                    return open == null ? closedTarget(binary, recorded, file) : openTarget(binary, open);
                });
    }

    private Target openTarget(LoadedBinary binary, Documents.InEditor open) {
        AnnotatedFile file = files.get(open, snapshot, progress);
        return new Target(open.file(), file == null ? null : file.placement(binary.info()));
    }

    /** Only a file that has changed costs a search of the debug information for all its functions. */
    private Target closedTarget(LoadedBinary binary, SourceFile recorded, Path file) {
        Path path = binary.paths().asInWorkspace(file);
        Document document = files.closed(path);
        CompiledFile compiled = document == null
                        || document.isSavedAsCompiled(
                                recorded.md5(), binary.program().stamp().modified())
                ? null
                : CompiledFile.of(binary, document, progress);
        if (document == null || compiled == null) {
            return new Target(path, null);
        }
        FunctionTracker tracker = new FunctionTracker(compiled.base, document.text(), document.language());
        return new Target(path, new Placement(snapshot, compiled, document, tracker, null));
    }
}
