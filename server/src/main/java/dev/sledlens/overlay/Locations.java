package dev.sledlens.overlay;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceLine;
import dev.sledlens.overlay.Item.Location;
import dev.sledlens.program.Instance;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.ProbeMark;
import dev.sledlens.xray.SledTable;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where to jump to for a function, sled or probe. In a file that is open, that follows the edits. */
public final class Locations {
    /** An open file, by the editor's path. */
    public record Open(Path file, FileView view) {}

    private final Function<Path, @Nullable Open> openByRealPath;

    public Locations(Function<Path, @Nullable Open> openByRealPath) {
        this.openByRealPath = openByRealPath;
    }

    @Nullable
    Location ofFunction(LoadedBinary binary, int function) {
        return ofAddress(binary, function, binary.program().table().functionAddress(function));
    }

    /** A sled's own line; for any other address in a function, the function's. */
    @Nullable
    Location ofAddress(LoadedBinary binary, int function, long address) {
        SourceLine place = binary.program().sources().placeOf(function);
        Path file = place == null ? null : binary.paths().localFile(place.file());
        if (place == null || file == null) {
            return null;
        }
        int line = binary.program().sources().sledLine(function, address);
        Open open = openByRealPath.apply(file);
        if (open == null) {
            return new Location(binary.paths().asInWorkspace(file), (line > 0 ? line : place.line()) - 1);
        }
        FunctionMark mark = markOf(binary, function, place, open.view());
        if (mark == null) {
            return new Location(open.file(), place.line() - 1);
        }
        int now = line > 0 ? mark.lineNow().applyAsInt(line) : -1;
        return new Location(open.file(), now < 0 ? mark.line() : now);
    }

    /** Functions that the linker folded have one code on several lines, of which the compiled line tells the right one. */
    private static @Nullable FunctionMark markOf(LoadedBinary binary, int function, SourceLine place, FileView view) {
        SledTable table = binary.program().table();
        FunctionMark found = null;
        for (FunctionMark mark : view.allFunctions()) {
            for (Instance instance : mark.sites().instances()) {
                if (mark.binary().build() == binary.build()
                        && table.functionAddress(instance.function()) == table.functionAddress(function)
                        && (found == null || mark.sites().line() == place.line())) {
                    found = mark;
                }
            }
        }
        return found;
    }

    @Nullable
    Location ofProbe(LoadedBinary binary, ProbeSite site) {
        SourceLine place = binary.program().sources().placeAt(site.address());
        Path file = place == null ? null : binary.paths().localFile(place.file());
        if (place == null || file == null) {
            return null;
        }
        Open open = openByRealPath.apply(file);
        if (open == null) {
            return new Location(binary.paths().asInWorkspace(file), place.line() - 1);
        }
        for (ProbeMark mark : open.view().allProbes()) {
            if (mark.binary().build() == binary.build() && mark.sites().contains(site)) {
                return new Location(open.file(), mark.line());
            }
        }
        return new Location(open.file(), place.line() - 1);
    }
}
