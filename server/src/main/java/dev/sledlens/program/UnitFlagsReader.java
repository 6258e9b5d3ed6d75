package dev.sledlens.program;

import dev.sledlens.compileflags.BuildFlags;
import dev.sledlens.compileflags.UnitFlags;
import dev.sledlens.model.UnusableDatabase;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the compiler flags of one build's units, each once. Any thread may use it. */
public final class UnitFlagsReader {
    private final OpenBinary files;
    private final BuildFlags build;
    private final Map<LinkedUnit, Optional<UnitFlags>> byUnit = new ConcurrentHashMap<>();

    public UnitFlagsReader(Program program) {
        files = program.files();
        build = new BuildFlags(program.binary(), program.path(), program.stamp().modified());
    }

    /** Null where nothing records them. */
    public @Nullable UnitFlags of(LinkedUnit unit) {
        return byUnit.computeIfAbsent(unit, each -> files.orElse(() -> read(each), Optional.empty()))
                .orElse(null);
    }

    /** Null unless a unit's flags are unknown and a database that might tell them could not be read. */
    public @Nullable UnusableDatabase unusableDatabase(LinkedUnit unit) {
        return of(unit) == null ? build.passedOver(unit.compilation()) : null;
    }

    private Optional<UnitFlags> read(LinkedUnit unit) {
        return Optional.ofNullable(build.of(unit.compilation(), unit.dwarf.producer()));
    }
}
