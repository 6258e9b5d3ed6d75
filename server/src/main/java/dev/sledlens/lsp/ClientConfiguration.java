package dev.sledlens.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.settings.WrittenPath;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.ConfigurationItem;
import org.eclipse.lsp4j.ConfigurationParams;
import org.jspecify.annotations.Nullable;

/** The workspace folders and the client's settings, which it passes on whenever they change. */
final class ClientConfiguration {
    private static final String SECTION = "sledlens";
    private static final Gson PLAIN_VALUES = new Gson();
    private static final long PATIENCE_SECONDS = 2;
    private static final List<String> ROOT_MARKERS = List.of(SettingsLoader.FILE_NAME, ".git", "compile_commands.json");

    /** Done when the first snapshot with the client's settings is in use. Requests wait for it. */
    final CompletableFuture<Boolean> firstLoad = new CompletableFuture<>();

    private final Editor editor;
    private final Workspace workspace;
    private final List<Path> roots = new ArrayList<>();
    private final Map<Path, Map<String, Object>> pulled = new HashMap<>();
    private Map<String, Object> initial = Map.of();
    private Map<String, Object> pushed = Map.of();
    private @Nullable Map<Path, List<Map<String, Object>>> applied;
    private volatile CompletableFuture<Snapshot> lastLoad = CompletableFuture.completedFuture(Snapshot.EMPTY);
    private boolean rootless;

    /** Done when the projects of the files opened so far are folders. It reads the disk, so not on the protocol's thread. */
    private volatile CompletableFuture<?> projectSearch = CompletableFuture.completedFuture(true);

    ClientConfiguration(Editor editor, Workspace workspace) {
        this.editor = editor;
        this.workspace = workspace;
    }

    /** Starts to load at once: the client's section seldom changes what is loaded. */
    synchronized void initialize(List<Path> folders, @Nullable Object options) {
        roots.addAll(folders);
        rootless = folders.isEmpty();
        initial = section(options);
        apply();
        if (!editor.can().configuration()) {
            finishFirstLoad();
        }
    }

    /** A client that does not answer is not waited for. */
    void initialized() {
        Requests.detach(pull().completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .whenComplete((done, failure) -> finishFirstLoad()));
    }

    /** While nothing is loaded, a request gains nothing by overtaking a load, and some clients never ask twice. */
    void awaitLoad() {
        firstLoad.join();
        projectSearch.join();
        if (workspace.snapshot().binaries().isEmpty()) {
            lastLoad.exceptionally(failure -> Snapshot.EMPTY).join();
        }
    }

    synchronized void changed(@Nullable Object settings) {
        if (settings instanceof JsonObject all
                && (all.has(SECTION) || !editor.can().configuration())) {
            pushed = section(all);
            // What was pulled before is older than this.
            pulled.clear();
            apply();
        } else if (editor.can().configuration()) {
            pushed = Map.of();
        }
        Requests.detach(pull());
    }

    synchronized void foldersChanged(List<Path> added, List<Path> removed) {
        roots.removeAll(removed);
        added.stream().filter(root -> !roots.contains(root)).forEach(roots::add);
        apply();
        Requests.detach(pull());
    }

    /** Without a workspace, the project of an opened file serves as one, or else its folder. */
    synchronized void opened(Path file) {
        if (rootless) {
            projectSearch = projectSearch.thenRunAsync(() -> addProjectOf(file), Parallel::start);
        }
    }

    private void addProjectOf(Path file) {
        Path folder = file.getParent();
        if (folder != null && !isInWorkspace(file)) {
            foldersChanged(List.of(projectOf(folder)), List.of());
        }
    }

    private synchronized boolean isInWorkspace(Path file) {
        return roots.stream().anyMatch(file::startsWith);
    }

    private static Path projectOf(Path folder) {
        for (Path above = folder; above != null; above = above.getParent()) {
            for (String marker : ROOT_MARKERS) {
                if (Files.exists(above.resolve(marker))) {
                    return above;
                }
            }
        }
        return folder;
    }

    /** A command's path may be a URI, or absolute, or written as in the first folder's settings. */
    synchronized Path resolve(String path) {
        Path fromUri = Uris.toPath(path);
        if (fromUri != null) {
            return fromUri;
        }
        // A file picker's path holds no variables, whatever characters it has.
        return Path.of(path).isAbsolute()
                ? Path.of(path).normalize()
                : WrittenPath.of(roots.isEmpty() ? Path.of("") : roots.get(0), path)
                        .resolve();
    }

    private synchronized CompletableFuture<@Nullable Void> pull() {
        if (!editor.can().configuration() || roots.isEmpty()) {
            return CompletableFuture.completedFuture(null);
        }
        List<Path> asked = List.copyOf(roots);
        List<ConfigurationItem> items = new ArrayList<>();
        for (Path root : asked) {
            ConfigurationItem item = new ConfigurationItem();
            item.setScopeUri(editor.uris.of(root));
            item.setSection(SECTION);
            items.add(item);
        }
        return editor.client()
                .configuration(new ConfigurationParams(items))
                .thenAccept(answers -> store(asked, answers));
    }

    private synchronized void store(List<Path> asked, @Nullable JsonArray answers) {
        for (int i = 0; answers != null && i < Math.min(asked.size(), answers.size()); i++) {
            pulled.put(asked.get(i), section(answers.get(i)));
        }
        apply();
    }

    private void apply() {
        Map<Path, List<Map<String, Object>>> folders = new LinkedHashMap<>();
        for (Path root : roots) {
            folders.put(root, List.of(initial, pushed, pulled.getOrDefault(root, Map.of())));
        }
        if (!folders.equals(applied)) {
            applied = folders;
            lastLoad = workspace.configure(folders);
        }
    }

    private synchronized void finishFirstLoad() {
        Requests.detach(lastLoad.whenComplete((snapshot, failure) -> firstLoad.complete(true)));
    }

    /** Settings may come bare or under their section's name. */
    private static Map<String, Object> section(@Nullable Object json) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (json instanceof JsonObject given) {
            JsonObject object = given.get(SECTION) instanceof JsonObject inner ? inner : given;
            for (String key : object.keySet()) {
                if (!object.get(key).isJsonNull()) {
                    values.put(key, PLAIN_VALUES.fromJson(object.get(key), Object.class));
                }
            }
        }
        return values;
    }
}
