package dev.sledlens.workspace;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Progress;
import dev.sledlens.bytes.RealPath;
import dev.sledlens.debugfile.DsymBundle;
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
import dev.sledlens.text.Fault;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A workspace folder: its settings, and the search for what they ask for. It belongs to the loading thread. */
final class WorkspaceFolder {

    final Path root;

    private BuildFolderSearch search;
    private List<Map<String, Object>> clientSettings = List.of();
    private Settings settings = Settings.DEFAULTS;
    private List<SettingsProblem> settingsProblems = List.of();
    private boolean hasGoodSettings;

    private VanishedBinaries vanished = new VanishedBinaries();
    private final Map<PathPattern, VanishedBinaries> vanishedByGlob = new HashMap<>();
    private boolean forgetVanished;

    /** The files that globs matched and that have sites, as they were when their headers were read. */
    private final Map<Path, FileStamp> withSites = new HashMap<>();

    WorkspaceFolder(Path root) {
        this.root = root;
        search = new BuildFolderSearch(root, this::readHasSites);
    }

    private boolean readHasSites(Path binary) {
        return Mechanisms.areIn(binary, settings.uprobeLenses());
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
                vanished = new VanishedBinaries();
            }
            vanishedByGlob.keySet().removeIf(glob -> loaded.settings().binaries().stream()
                    .noneMatch(entry -> entry.path().equals(glob)));
            if (loaded.settings().uprobeLenses() != settings.uprobeLenses()) {
                // The search remembers which files have sites.
                search = new BuildFolderSearch(root, this::readHasSites);
                withSites.clear();
                vanished = new VanishedBinaries();
                vanishedByGlob.clear();
            }
            settings = loaded.settings();
            hasGoodSettings = !loaded.fileUnusable();
        }
        return settings;
    }

    /** Makes the next plan true of the disk as it is now. */
    void searchEverywhere() {
        forgetVanished = true;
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
            candidates.addAll(vanished.addTo(found.binaries(), forgetVanished));
            candidates.forEach(path -> wanted.put(path, wanted(path, null)));
            fruitless = candidates.isEmpty() && picked.isEmpty() ? new FruitlessSearch(root, found) : null;
        }
        for (BinarySetting entry : settings.binaries()) {
            if (entry.path().isGlob()) {
                addMatches(entry, wanted, candidates, problems);
            } else {
                LoadPlan.Wanted named = wanted(entry.path().base(), entry);
                candidates.remove(named.files().binary());
                wanted.put(named.files().binary(), named);
            }
        }
        for (Path path : picked) {
            if (wanted.putIfAbsent(path, wanted(path, null)) == null) {
                candidates.add(path);
            }
        }
        forgetVanished = false;
        List<Path> otherBuilds = new ArrayList<>(candidates);
        otherBuilds.removeAll(new HashSet<>(BuildChoice.choose(candidates, picked)));
        otherBuilds.forEach(wanted::remove);
        otherBuilds.removeIf(path -> !Files.exists(path));
        Path trace = newestTrace();
        if (trace == null && !settings.traces().isEmpty()) {
            problems.add(
                    Problem.note(new Fault(settings.traces().get(0).text(), "matches no log in " + root + " yet", "")));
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

    private void addMatches(
            BinarySetting entry, Map<Path, LoadPlan.Wanted> wanted, List<Path> candidates, List<Problem> problems) {
        PathPattern.Matches matches = entry.path().poll();
        Map<Path, LoadPlan.Wanted> found = new LinkedHashMap<>();
        for (Path match : matches.files()) {
            LoadPlan.Wanted each = wanted(match, entry);
            if (entry.map() != null || hasSites(each.files().binary())) {
                found.put(each.files().binary(), each);
            }
        }
        List<Path> usable = vanishedByGlob
                .computeIfAbsent(entry.path(), glob -> new VanishedBinaries())
                .addTo(List.copyOf(found.keySet()), forgetVanished);
        for (Path path : usable) {
            if (wanted.putIfAbsent(path, found.computeIfAbsent(path, gone -> wanted(gone, entry))) == null) {
                candidates.add(path);
            }
        }
        if (!matches.complete()) {
            problems.add(
                    Problem.warning(new Fault(entry.path().text(), "matches too many folders to search", "narrow it")));
        } else if (usable.isEmpty()) {
            problems.add(Problem.warning(
                    matches.files().isEmpty()
                            ? new Fault(
                                    entry.path().text(), "matches no file in " + root, FruitlessSearch.BUILD_OR_CORRECT)
                            : new Fault(
                                    entry.path().text(),
                                    "matches no file with a sled table",
                                    FruitlessSearch.HOW_TO_BUILD)));
        }
    }

    private boolean hasSites(Path binary) {
        FileStamp stamp = FileStamp.find(binary);
        if (stamp == null || !(stamp.equals(withSites.get(binary)) || readHasSites(binary))) {
            withSites.remove(binary);
            return false;
        }
        withSites.put(binary, stamp);
        return true;
    }

    /** A .dSYM folder stands for its binary, and is the first place in which to look for the debug file. */
    private LoadPlan.Wanted wanted(Path path, @Nullable BinarySetting entry) {
        Path binary = path;
        List<Path> debugDirectories = settings.debugDirectories();
        if (DsymBundle.isBundle(path)) {
            binary = DsymBundle.binaryOf(path, () -> search.scan(Progress.NONE).binaries());
            debugDirectories =
                    Stream.concat(Stream.of(path), debugDirectories.stream()).toList();
        }
        return entry == null
                ? new LoadPlan.Wanted(
                        new ProgramFiles(binary, null, null, debugDirectories, settings.uprobeLenses()), null)
                : new LoadPlan.Wanted(
                        new ProgramFiles(binary, entry.map(), entry.arch(), debugDirectories, settings.uprobeLenses()),
                        entry.objectId());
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
