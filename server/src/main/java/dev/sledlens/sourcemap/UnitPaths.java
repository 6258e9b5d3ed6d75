package dev.sledlens.sourcemap;

import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The main files of a program's units. Most questions need a few of thousands, so each is parsed when asked for. */
final class UnitPaths extends AbstractList<RecordedPath> {
    private final List<RecordedSources.Compilation> units;

    /** Threads may each parse a path, which is immutable. */
    private final @Nullable RecordedPath[] parsed;

    UnitPaths(List<RecordedSources.Compilation> units) {
        this.units = units;
        this.parsed = new RecordedPath[units.size()];
    }

    @Override
    public int size() {
        return units.size();
    }

    @Override
    public RecordedPath get(int index) {
        RecordedPath path = parsed[index];
        if (path == null) {
            path = new RecordedPath(units.get(index).file());
            parsed[index] = path;
        }
        return path;
    }
}
