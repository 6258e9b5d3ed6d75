package dev.sledlens.comparison;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.NamedRun;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The run that the editor compares each trace with. It is held by name, so its file and its binary may go. */
public final class Baseline {
    private final NamedRun run;
    private @Nullable NamedRun lastRun;
    private @Nullable Comparison last;

    public Baseline(NamedRun run) {
        this.run = run;
    }

    public Path path() {
        return run.path();
    }

    /** The first call for a trace may read its binaries' debug information. */
    @SuppressWarnings("ReferenceEquality") // A run is replaced, never changed.
    public synchronized Comparison against(LoadedTrace trace) {
        NamedRun now = trace.named();
        if (last == null || now != lastRun) {
            last = Comparison.of(run, now);
            lastRun = now;
        }
        return last;
    }
}
