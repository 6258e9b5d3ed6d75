package dev.sledlens.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which log to show: the newest that the settings match, until the user loads or clears one; then the next run's. */
final class TraceChoice {
    private boolean overridden;
    private @Nullable Path chosen;
    private @Nullable Path newestWhenChosen;

    /** Null clears the trace. */
    void choose(@Nullable Path log, List<LoadPlan> plans) {
        overridden = true;
        chosen = log;
        newestWhenChosen = newest(plans);
    }

    @Nullable
    Path wanted(List<LoadPlan> plans) {
        Path newest = newest(plans);
        overridden &= newest == null || Objects.equals(newest, newestWhenChosen);
        return overridden ? chosen : newest;
    }

    private static @Nullable Path newest(List<LoadPlan> plans) {
        List<Path> logs = new ArrayList<>();
        for (LoadPlan plan : plans) {
            if (plan.trace() != null) {
                logs.add(plan.trace());
            }
        }
        return NewestLog.of(logs);
    }
}
