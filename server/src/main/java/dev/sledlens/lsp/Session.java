package dev.sledlens.lsp;

import dev.sledlens.bytes.Progress;
import dev.sledlens.overlay.FileOverlay;
import dev.sledlens.overlay.Item;
import dev.sledlens.overlay.Locations;
import dev.sledlens.workspace.Document;
import dev.sledlens.workspace.Documents;
import dev.sledlens.workspace.Snapshot;
import dev.sledlens.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts that serve one client, and how they follow the workspace's reloads. */
final class Session implements Workspace.Listener {
    /** Reads an answer from the overlay of a file. */
    interface FileQuery<T extends @Nullable Object> {
        @Nullable
        T answer(FileOverlay overlay, Progress progress);
    }

    final Editor editor = new Editor();
    final Documents documents = new Documents();
    final Overlays overlays = new Overlays(documents);
    final ProgressBars bars = new ProgressBars(editor);
    final Workspace workspace = new Workspace(this);
    final Notices notices = new Notices(editor, workspace);
    final Configuration configuration = new Configuration(editor, workspace);
    final SettingsDiagnostics diagnostics = new SettingsDiagnostics(editor, documents);
    final Requests requests = new Requests(editor, workspace, bars, configuration::awaitLoad);

    private ProgressBars.@Nullable Bar reloadBar;
    private volatile boolean started;
    private CompletableFuture<?> commandsBegun = CompletableFuture.completedFuture(true);

    /** The text is taken now, on the thread that applies edits, so the answer is for the text that was asked about. */
    <T extends @Nullable Object> CompletableFuture<T> onFile(String uri, @Nullable T nothing, FileQuery<T> query) {
        Path file = Uris.toPath(uri);
        Document document = file == null || !notices.isOverlayOn() ? null : documents.get(file);
        if (file == null || document == null) {
            return CompletableFuture.completedFuture(nothing);
        }
        return requests.answer("Reading debug information", nothing, (snapshot, progress) -> {
            T answer = query.answer(overlays.of(file, document, snapshot, progress), progress);
            notices.lookForNewProblems();
            return answer;
        });
    }

    CompletableFuture<List<Item>> details(String uri, int line) {
        return onFile(uri, List.of(), (overlay, progress) -> {
            Locations locations = overlays.locations(overlay.view().snapshot(), progress);
            return overlay.details(line, Objects.requireNonNull(Uris.toPath(uri)), locations, progress);
        });
    }

    /** The client listens from now on. */
    void initialized() {
        configuration.initialized();
        notices.publishStatus();
        commandsBegun = configuration.firstLoad.thenRun(() -> {
            started = true;
            notices.release();
            diagnostics.publishAll(workspace.snapshot());
        });
    }

    /** Commands begin in order, once the client's settings apply and problems can be told. For the protocol's thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // The inner future is what is returned.
    <T extends @Nullable Object> CompletableFuture<T> inTurn(Supplier<CompletableFuture<T>> command) {
        CompletableFuture<CompletableFuture<T>> begun = commandsBegun.handle((earlier, failure) -> command.get());
        commandsBegun = begun;
        return begun.thenCompose(answer -> answer);
    }

    @Override
    public Progress reloadStarted() {
        notices.reloadStarted();
        reloadBar = bars.start("Loading instrumentation", () -> false);
        return reloadBar;
    }

    @Override
    public void reloadEnded(Snapshot snapshot, boolean asked) {
        if (reloadBar != null) {
            reloadBar.close();
        }
        overlays.forgetAll();
        notices.reloadEnded(asked);
        // Requests wait for the first load, so there is nothing to refresh after that one.
        if (started) {
            diagnostics.publishAll(snapshot);
            editor.refresh();
        }
    }

    @Override
    public boolean wasBusy() {
        return requests.wasBusy();
    }

    @Override
    public void namesRead() {
        notices.publishStatus();
    }
}
