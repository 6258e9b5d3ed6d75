package dev.sledlens.workspace;

import dev.sledlens.program.ProgramFiles;
import dev.sledlens.settings.Settings;
import dev.sledlens.settings.SettingsProblem;
import dev.sledlens.view.Problem;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one workspace folder asks to have loaded.
 *
 * @param trace the newest match of the setting "traces"
 * @param fruitless the search, if there was one and it found nothing to load
 */
record LoadPlan(
        Path root,
        Settings settings,
        List<SettingsProblem> settingsProblems,
        List<Wanted> binaries,
        List<Path> otherBuilds,
        @Nullable Path trace,
        List<Problem> problems,
        @Nullable FruitlessSearch fruitless) {

    record Wanted(ProgramFiles files, @Nullable Integer objectId) {}
}
