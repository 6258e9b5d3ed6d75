package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Documents;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceLine;
import dev.sledlens.view.Cost;
import dev.sledlens.view.FileView;
import dev.sledlens.view.FoundFunction;
import dev.sledlens.view.Location;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Where to jump to for a function, site or probe. In a file that is open, that follows the edits. For one request. */
final class Locations {
    private final Snapshot snapshot;
    private final AnnotatedFiles files;
    private final Progress progress;
    private final Lazy<Map<Path, Documents.InEditor>> openFiles = new Lazy<>();

    Locations(Snapshot snapshot, AnnotatedFiles files, Progress progress) {
        this.snapshot = snapshot;
        this.files = files;
        this.progress = progress;
    }

    /** Some functions of a binary's first table, each with its name and location. */
    List<FoundFunction> found(LoadedBinary binary, int[] functions, IntFunction<@Nullable Cost> costs) {
        FunctionCatalog catalog = binary.build().catalog();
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
        Path file = place == null ? null : binary.paths().localFile(place.file());
        if (place == null || file == null) {
            return null;
        }
        FileView open = viewIfOpen(file);
        if (open == null) {
            return new Location(binary.paths().asInWorkspace(file), (siteLine > 0 ? siteLine : place.line()) - 1);
        }
        PlacedFunctions placed = placedIn(open, binary, function.address(), place);
        if (placed == null) {
            return new Location(open.path(), place.line() - 1);
        }
        int now = siteLine > 0 ? placed.lineNow().applyAsInt(siteLine) : -1;
        return new Location(open.path(), now < 0 ? placed.line() : now);
    }

    @Nullable
    Location of(LoadedBinary binary, ProbeSite site) {
        SourceLine place = binary.program().debug().lineAt(site.address());
        Path file = place == null ? null : binary.paths().localFile(place.file());
        if (place == null || file == null) {
            return null;
        }
        FileView open = viewIfOpen(file);
        if (open == null) {
            return new Location(binary.paths().asInWorkspace(file), place.line() - 1);
        }
        for (PlacedProbe placed : open.probes()) {
            if (placed.binary().path().equals(binary.info().path())
                    && placed.sites().contains(site)) {
                return new Location(open.path(), placed.line());
            }
        }
        return new Location(open.path(), place.line() - 1);
    }

    private @Nullable FileView viewIfOpen(Path realPath) {
        Documents.InEditor open = openFiles.get(files::openFiles).get(realPath);
        AnnotatedFile file = open == null ? null : files.get(open, snapshot, progress);
        return file == null ? null : file.viewOfAllBinaries();
    }

    /** Functions that the linker folded have one code on several lines, of which the compiled line tells the right one. */
    private static @Nullable PlacedFunctions placedIn(
            FileView view, LoadedBinary binary, long address, SourceLine place) {
        PlacedFunctions found = null;
        for (PlacedFunctions placed : view.functions()) {
            for (CompiledFunction<Present> function : placed.compiled().instrumented()) {
                if (function.address() == address
                        && placed.binary().path().equals(binary.info().path())
                        && (found == null || placed.compiled().line() == place.line())) {
                    found = placed;
                }
            }
        }
        return found;
    }
}
