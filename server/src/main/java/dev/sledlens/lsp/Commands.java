package dev.sledlens.lsp;

import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.overlay.Item;
import dev.sledlens.overlay.Status;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.text.Fault;
import dev.sledlens.view.StatusView;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/** Runs one command. A failure is a message and a null answer, since an error response crashes some clients. */
final class Commands {
    static final String REEXTRACT = "sledlens.reextract";
    static final String SHOW_DETAILS = "sledlens.showDetails";
    static final String SHOW_TEXT = "sledlens.showText";
    private static final String STATUS = "sledlens.status";
    private static final String SELECT_BINARY = "sledlens.selectBinary";
    private static final String TOGGLE_OVERLAY = "sledlens.toggleOverlay";
    private static final String LOAD_TRACE = "sledlens.loadTrace";
    private static final String CLEAR_TRACE = "sledlens.clearTrace";
    private static final String SHOW_CHANGES = "sledlens.showChanges";

    static final List<String> ALL = List.of(
            REEXTRACT,
            STATUS,
            SELECT_BINARY,
            TOGGLE_OVERLAY,
            LOAD_TRACE,
            CLEAR_TRACE,
            BaselineFeatures.PIN,
            BaselineFeatures.CLEAR,
            BaselineFeatures.SHOW_LARGEST_CHANGES,
            SHOW_CHANGES,
            TraceFeatures.SHOW_HOTTEST,
            TraceFeatures.SHOW_FLAME_GRAPH,
            SHOW_DETAILS,
            SHOW_TEXT,
            CodeActions.APPLY_EDIT);

    private final Session session;
    private final Editor editor;
    private final List<Object> arguments;

    Commands(Session session, @Nullable List<Object> arguments) {
        this.session = session;
        this.editor = session.editor;
        this.arguments = arguments == null ? List.of() : arguments;
    }

    CompletableFuture<@Nullable Object> run(String command) {
        return session.<@Nullable Object>inTurn(() -> dispatch(command)).exceptionally(this::failed);
    }

    private CompletableFuture<@Nullable Object> dispatch(String command) {
        return switch (command) {
            case REEXTRACT -> {
                session.notices.repeatProblems();
                yield session.workspace
                        .reextract()
                        .thenCompose(session.rebuildReport::announce)
                        .thenApply(told -> session.notices.status());
            }
            case STATUS -> session.requests.answer("Status", null, reader -> status());
            case SELECT_BINARY -> thenStatus(session.workspace.selectBinary(hasArgument() ? path(command) : null));
            case TOGGLE_OVERLAY -> {
                session.notices.toggleOverlay();
                editor.refresh();
                yield CompletableFuture.completedFuture(session.notices.status());
            }
            case LOAD_TRACE ->
                thenStatus(session.workspace.showTrace(path(command)).thenApply(this::traceLoaded));
            case CLEAR_TRACE -> thenStatus(session.workspace.showTrace(null));
            case BaselineFeatures.PIN ->
                thenStatus(session.workspace.pinBaseline(hasArgument() ? path(command) : null));
            case BaselineFeatures.CLEAR -> thenStatus(session.workspace.clearBaseline());
            case BaselineFeatures.SHOW_LARGEST_CHANGES -> new BaselineFeatures(session).showLargestChanges();
            case SHOW_CHANGES -> session.rebuildReport.showList();
            case TraceFeatures.SHOW_HOTTEST ->
                new TraceFeatures(session).showHottest(hasArgument() ? text(command, 0) : null);
            case TraceFeatures.SHOW_FLAME_GRAPH -> new TraceFeatures(session).showFlameGraph();
            case SHOW_DETAILS ->
                session.details(text(command, 0), line(command)).thenApply(this::showDetails);
            case SHOW_TEXT -> {
                editor.showPage("text", text(command, 0));
                yield CompletableFuture.completedFuture(null);
            }
            case CodeActions.APPLY_EDIT -> CodeActions.applyEdit(editor, arguments);
            default -> throw refusal(command, "there is no such command");
        };
    }

    private Status status() {
        Status status = session.notices.status();
        if (!editor.can().statusBar()) {
            editor.showPage("status", status.text());
        }
        return status;
    }

    private Snapshot traceLoaded(Snapshot snapshot) {
        StatusView.TraceStatus trace = snapshot.status().trace();
        if (trace != null) {
            editor.log(MessageType.Info, Status.describe(trace));
        }
        return snapshot;
    }

    private @Nullable Object showDetails(List<Item> items) {
        editor.showPage(
                "details", items.isEmpty() ? "Nothing is instrumented on this line any more." : Item.toText(items));
        return null;
    }

    private CompletableFuture<@Nullable Object> thenStatus(CompletableFuture<Snapshot> loaded) {
        return loaded.thenApply(snapshot -> session.notices.status());
    }

    private boolean hasArgument() {
        return !arguments.isEmpty() && arguments.get(0) != null && !(arguments.get(0) instanceof JsonNull);
    }

    private int line(String command) {
        try {
            return Integer.parseInt(text(command, 1));
        } catch (NumberFormatException notANumber) {
            throw refusal(command, "argument 2 is not a line number");
        }
    }

    private Path path(String command) {
        return session.configuration.resolve(text(command, 0));
    }

    private String text(String command, int index) {
        if (index < arguments.size() && arguments.get(index) instanceof JsonPrimitive value) {
            return value.getAsString();
        }
        throw refusal(command, "argument " + (index + 1) + " is missing, or is not a text or a number");
    }

    private @Nullable Object failed(Throwable thrown) {
        Throwable failure =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (!(failure instanceof CancellationException)) {
            Fault fault = BadInputException.faultOf(failure);
            session.notices.show(MessageType.Error, fault.isMissingFile() ? fault.orCure("check the path") : fault);
        }
        return null;
    }

    static BadInputException refusal(String command, String cause) {
        return new BadInputException(command + ": " + cause);
    }
}
