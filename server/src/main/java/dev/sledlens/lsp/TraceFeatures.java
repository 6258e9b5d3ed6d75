package dev.sledlens.lsp;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.export.FlameGraphPage;
import dev.sledlens.overlay.CallsText;
import dev.sledlens.overlay.Heat;
import dev.sledlens.overlay.Item;
import dev.sledlens.overlay.Items;
import dev.sledlens.profile.Ranking;
import dev.sledlens.snapshot.SnapshotReader;
import dev.sledlens.snapshot.TraceQueries;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/** The requests and commands that show a trace beyond its lenses. docs/protocol.md describes each. */
public final class TraceFeatures {
    static final String SHOW_HOTTEST = "sledlens.showHottest";
    static final String SHOW_FLAME_GRAPH = "sledlens.showFlameGraph";

    private static final int MAX_HOTTEST = 1000;
    private static final int HOTTEST_ON_A_PAGE = 200;
    private static final String NO_TRACE = "No trace is loaded.";

    /** The parameters of sledlens/hottest and, of them the thread alone, of sledlens/flameGraph. */
    public record Selection(int limit, @Nullable String sort, @Nullable Integer thread) {
        private static final Selection DEFAULT = new Selection(0, null, null);
    }

    /** The parameters of sledlens/heat. */
    public record FileUri(@Nullable String uri) {}

    /** A row of sledlens/threads. */
    public record ThreadRow(int thread, String description) {}

    /** The result of sledlens/flameGraph. */
    public record HtmlPage(String html) {}

    private final Session session;

    TraceFeatures(Session session) {
        this.session = session;
    }

    void addTo(MethodTable methods) {
        methods.addRequest("sledlens/hottest", Selection.class, this::hottest);
        methods.addRequest("sledlens/threads", this::threads);
        methods.addRequest("sledlens/heat", FileUri.class, this::heat);
        methods.addRequest("sledlens/flameGraph", Selection.class, this::flameGraph);
        methods.addRequest("sledlens/recordings", this::recordings);
    }

    private CompletableFuture<List<ProtocolItem>> hottest(@Nullable Selection params) {
        Selection wanted = params != null ? params : Selection.DEFAULT;
        int limit = wanted.limit() <= 0 ? MAX_HOTTEST : Math.min(wanted.limit(), MAX_HOTTEST);
        Ranking ranking = wanted.sort() == null ? Ranking.TOTAL : Params.choice(wanted.sort(), Ranking.values());
        return hottestItems(ranking, limit, wanted.thread())
                .thenApply(items -> ProtocolItem.of(items, session.editor.uris));
    }

    private CompletableFuture<List<ThreadRow>> threads() {
        return onTrace("Listing threads", null, List.of(), (trace, reader) -> trace.threads().stream()
                .map(calls -> new ThreadRow(calls.thread(), CallsText.of(calls)))
                .toList());
    }

    private CompletableFuture<List<Heat>> heat(@Nullable FileUri params) {
        String uri = Params.required(Params.required(params).uri(), "uri");
        return session.onFile(uri, List.of(), (file, reader) -> Heat.of(file.view()));
    }

    private CompletableFuture<@Nullable HtmlPage> flameGraph(@Nullable Selection params) {
        return this.<@Nullable HtmlPage>onTrace(
                "Drawing the flame graph",
                params == null ? null : params.thread(),
                null,
                (trace, reader) -> new HtmlPage(FlameGraphPage.forEditor(trace.profile(), session.editor.uris::of)));
    }

    private CompletableFuture<List<RecordCall>> recordings() {
        return session.requests.answer("Finding programs", List.of(), reader -> reader.recordablePrograms().stream()
                .map(program -> RecordCall.of(program, session.configuration.resolve(".")))
                .toList());
    }

    CompletableFuture<@Nullable Object> showHottest(@Nullable String sort) {
        Ranking ranking = sort == null ? Ranking.SELF : Params.choice(sort, Ranking.values());
        return hottestItems(ranking, HOTTEST_ON_A_PAGE, null).thenApply(items -> {
            session.editor.showPage("hottest", items.isEmpty() ? "No trace with calls is loaded." : Item.toText(items));
            return null;
        });
    }

    CompletableFuture<@Nullable Object> showFlameGraph() {
        return flameGraph(null).thenApply(page -> {
            if (page == null) {
                session.editor.show(MessageType.Info, NO_TRACE);
            } else {
                session.editor.openInBrowser("flame-graph", page.html());
            }
            return null;
        });
    }

    private CompletableFuture<List<Item>> hottestItems(Ranking ranking, int limit, @Nullable Integer thread) {
        return onTrace(
                "Finding the hottest functions",
                thread,
                List.of(),
                (trace, reader) -> trace.hottest(ranking, limit).stream()
                        .map(found -> Items.of(found, reader.hasSeveralBinaries()))
                        .toList());
    }

    /** A thread that cannot be shown is said in a message, since an empty answer would not tell why. */
    private <T extends @Nullable Object> CompletableFuture<T> onTrace(
            String title,
            @Nullable Integer thread,
            @Nullable T nothing,
            BiFunction<TraceQueries, SnapshotReader, T> query) {
        return session.requests.answer(title, nothing, reader -> {
            TraceQueries trace = null;
            try {
                trace = reader.trace(thread);
            } catch (BadInputException refused) {
                session.notices.show(MessageType.Warning, refused.fault());
            }
            return trace == null ? nothing : query.apply(trace, reader);
        });
    }
}
