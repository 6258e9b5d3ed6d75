package dev.sledlens.workspace;

import dev.sledlens.bytes.Progress;
import dev.sledlens.bytes.RealPath;
import dev.sledlens.discovery.BuildChoice;
import dev.sledlens.discovery.BuildFolderSearch;
import dev.sledlens.program.Mechanisms;
import dev.sledlens.program.ProgramFiles;
import dev.sledlens.settings.BinarySetting;
import dev.sledlens.settings.LoadedSettings;
import dev.sledlens.settings.PathPattern;
import dev.sledlens.settings.Settings;
import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.settings.SettingsProblem;
import dev.sledlens.view.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A workspace folder: its settings, and the search for what they ask for. It belongs to the loading thread. */
final class WorkspaceFolder {

    final Path root;

    private final BuildFolderSearch search;
    private List<Map<String, Object>> clientSettings = List.of();
    private Settings settings = Settings.DEFAULTS;
    private List<SettingsProblem> settingsProblems = List.of();
    private boolean hasGoodSettings;

    /** The binaries of the last plan. One that has vanished is probably being linked. */
    private final List<Path> known = new ArrayList<>();

    private final Map<PathPattern, List<Path>> knownByGlob = new HashMap<>();

    WorkspaceFolder(Path root) {
        this.root = root;
        search = new BuildFolderSearch(root, Mechanisms::areIn);
    }

    Path settingsFile() {
        return root.resolve(SettingsLoader.FILE_NAME);
    }

    void setClientSettings(List<Map<String, Object>> layers) {
        clientSettings = layers;
    }

    /** A file that cannot be parsed, as while it is being typed, leaves the last good settings in force. */
    Settings readSettings() {
        LoadedSettings loaded = SettingsLoader.load(root, clientSettings);
        settingsProblems = loaded.problems();
        if (!loaded.fileUnusable() || !hasGoodSettings) {
            if (!loaded.settings().binaries().isEmpty()) {
                known.clear();
            }
            knownByGlob.keySet().removeIf(glob -> loaded.settings().binaries().stream()
                    .noneMatch(entry -> entry.path().equals(glob)));
            settings = loaded.settings();
            hasGoodSettings = !loaded.fileUnusable();
        }
        return settings;
    }

    void searchEverywhere() {
        if (settings.binaries().isEmpty()) {
            search.catchUp();
        }
    }

    boolean hasFoldersLeft() {
        return settings.binaries().isEmpty() && search.hasFoldersLeft();
    }

    LoadPlan plan(Set<Path> picked, Progress progress) {
        Map<Path, LoadPlan.Wanted> wanted = new LinkedHashMap<>();
        List<Problem> problems = new ArrayList<>();
        List<Path> candidates = new ArrayList<>();
        FruitlessSearch fruitless = null;
        if (settings.binaries().isEmpty()) {
            BuildFolderSearch.Found found = search.scan(progress);
            candidates.addAll(found.binaries());
            keepVanished(candidates, known);
            candidates.forEach(path -> wanted.put(path, wanted(path, null)));
            fruitless = candidates.isEmpty() && picked.isEmpty() ? new FruitlessSearch(root, found) : null;
        }
        for (BinarySetting entry : settings.binaries()) {
            if (entry.path().isGlob()) {
                addMatches(entry, wanted, candidates, problems);
            } else {
                candidates.remove(entry.path().base());
                wanted.put(entry.path().base(), wanted(entry.path().base(), entry));
            }
        }
        for (Path path : picked) {
            if (wanted.putIfAbsent(path, wanted(path, null)) == null) {
                candidates.add(path);
            }
        }
        List<Path> otherBuilds = new ArrayList<>(candidates);
        otherBuilds.removeAll(new HashSet<>(BuildChoice.choose(candidates, picked)));
        otherBuilds.forEach(wanted::remove);
        otherBuilds.removeIf(path -> !Files.exists(path));
        Path trace = newestTrace();
        if (trace == null && !settings.traces().isEmpty()) {
            problems.add(Problem.note(settings.traces().get(0).text() + ": matches no log in " + root + " yet"));
        }
        return new LoadPlan(
                root,
                settings,
                settingsProblems,
                List.copyOf(wanted.values()),
                otherBuilds,
                trace,
                problems,
                fruitless);
    }

    /** Until a new binary appears, which may be the same one under another name. */
    private static void keepVanished(List<Path> found, List<Path> known) {
        if (known.containsAll(found)) {
            for (Path path : known) {
                if (!found.contains(path)) {
                    found.add(path);
                }
            }
        }
        known.clear();
        known.addAll(found);
    }

    private void addMatches(
            BinarySetting entry, Map<Path, LoadPlan.Wanted> wanted, List<Path> candidates, List<Problem> problems) {
        PathPattern.Matches matches = entry.path().poll();
        List<Path> usable = new ArrayList<>(matches.files());
        usable.removeIf(path -> entry.map() == null && !Mechanisms.areIn(path));
        keepVanished(usable, knownByGlob.computeIfAbsent(entry.path(), glob -> new ArrayList<>()));
        for (Path path : usable) {
            if (wanted.putIfAbsent(path, wanted(path, entry)) == null) {
                candidates.add(path);
            }
        }
        if (!matches.complete()) {
            problems.add(Problem.warning(entry.path().text() + ": matches too many folders to search; narrow it"));
        } else if (usable.isEmpty()) {
            problems.add(Problem.warning(entry.path().text() + ": matches "
                    + (matches.files().isEmpty()
                            ? "no file in " + root
                            : "no file with a sled table; " + FruitlessSearch.HOW_TO_BUILD)));
        }
    }

    private LoadPlan.Wanted wanted(Path path, @Nullable BinarySetting entry) {
        return new LoadPlan.Wanted(
                new ProgramFiles(
                        path,
                        entry == null ? null : entry.map(),
                        entry == null ? null : entry.arch(),
                        settings.debugDirectories()),
                entry == null ? null : entry.objectId());
    }

    /** With what the settings say of it, if they list it. */
    LoadPlan.Wanted wanted(Path path) {
        for (BinarySetting entry : settings.binaries()) {
            for (Path match : entry.path().matches()) {
                if (RealPath.of(match).equals(RealPath.of(path))) {
                    return wanted(path, entry);
                }
            }
        }
        return wanted(path, null);
    }

    List<SettingsProblem> settingsProblems() {
        return settingsProblems;
    }

    private @Nullable Path newestTrace() {
        List<Path> logs = new ArrayList<>();
        settings.traces().forEach(pattern -> logs.addAll(pattern.poll().files()));
        return NewestLog.of(logs);
    }
}
