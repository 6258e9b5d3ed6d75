package dev.sledlens.lsp;

import dev.sledlens.bytes.CancellableFuture;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Documents;
import dev.sledlens.overlay.Item;
import dev.sledlens.overlay.Items;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.snapshot.SnapshotReader;
import dev.sledlens.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts that serve one client, and how they follow the workspace's reloads. */
final class Session implements Workspace.Listener {

    final Editor editor = new Editor();

    final ProgressBars bars = new ProgressBars(editor);
    final Workspace workspace = new Workspace(this);
    final Documents documents = workspace.documents();
    final Overlays overlays = new Overlays(documents);
    final LatestRequests latestRequests = new LatestRequests();
    final Notices notices = new Notices(editor, workspace);
    final ClientConfiguration configuration = new ClientConfiguration(editor, workspace);
    final SettingsDiagnostics diagnostics = new SettingsDiagnostics(editor, documents);
    final RequiredDiagnostics required = new RequiredDiagnostics(editor, workspace);
    final Requests requests = new Requests(editor, workspace, bars, configuration::awaitLoad);
    final RebuildReport rebuildReport = new RebuildReport(editor, requests, notices);

    private ProgressBars.@Nullable Bar reloadBar;
    private volatile boolean started;
    private CompletableFuture<?> commandsBegun = CompletableFuture.completedFuture(true);

    /** The text is taken now, on the thread that applies edits, so the answer is for the text that was asked about. */
    <T extends @Nullable Object> CompletableFuture<T> onFile(
            String uri, @Nullable T nothing, BiFunction<AnnotatedFile, SnapshotReader, @Nullable T> query) {
        Path path = Uris.toPath(uri);
        if (path == null || !notices.isOverlayOn()) {
            return CompletableFuture.completedFuture(nothing);
        }
        Documents.InEditor text = documents.inEditor(path);
        return requests.answer("Reading debug information", nothing, reader -> {
            AnnotatedFile file = reader.file(text);
            T answer = file == null ? nothing : query.apply(file, reader);
            notices.lookForNewProblems();
            return answer;
        });
    }

    /** As {@link #onFile}, for what an editor asks again with every key: see {@link LatestRequests}. */
    <T extends @Nullable Object> CompletableFuture<T> onLatestText(
            String kind,
            String uri,
            @Nullable T nothing,
            BiFunction<AnnotatedFile, SnapshotReader, @Nullable T> query) {
        Path path = Uris.toPath(uri);
        if (path == null) {
            return CompletableFuture.completedFuture(nothing);
        }
        LatestRequests.Queue queue = latestRequests.of(path, kind);
        return queue.add(
                documents.inEditor(path).text(),
                () -> onFile(
                        uri,
                        nothing,
                        (file, reader) ->
                                queue.<@Nullable T>inTurn(reader.progress(), () -> query.apply(file, reader))));
    }

    CompletableFuture<List<Item>> details(String uri, int line) {
        return onFile(uri, List.of(), (file, reader) -> Items.of(reader.details(file, line)));
    }

    /** The client listens from now on. */
    void initialized() {
        configuration.initialized();
        notices.publishStatus();
        commandsBegun = configuration.firstLoad.thenRun(() -> {
            started = true;
            notices.release();
            diagnostics.publishAll(workspace.snapshot());
            required.publishAll();
        });
    }

    /** Commands begin in order, once the client's settings apply and problems can be told. For the protocol's thread. */
    <T extends @Nullable Object> CompletableFuture<T> inTurn(Supplier<CompletableFuture<T>> command) {
        CompletableFuture<Boolean> turn = new CancellableFuture<>();
        CompletableFuture<T> answer = turn.thenCompose(begun -> command.get());
        commandsBegun = commandsBegun.handle((earlier, failure) -> turn.complete(true));
        return answer;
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
            required.publishAll();
            editor.refresh();
        }
    }

    @Override
    public void namesRead() {
        notices.publishStatus();
    }
}
