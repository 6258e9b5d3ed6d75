package dev.sledlens.lsp;

import dev.sledlens.overlay.DeltaText;
import dev.sledlens.overlay.Item;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The list of what changed against the baseline. docs/protocol.md describes it, and the commands. */
public final class BaselineFeatures {
    static final String PIN = "sledlens.pinBaseline";
    static final String CLEAR = "sledlens.clearBaseline";
    static final String SHOW_LARGEST_CHANGES = "sledlens.showLargestChanges";

    private static final int MAX_CHANGES = 200;

    /** The parameters of sledlens/largestChanges. */
    public record ChangeLimit(int limit) {}

    private final Session session;

    BaselineFeatures(Session session) {
        this.session = session;
    }

    void addTo(MethodTable methods) {
        methods.addRequest("sledlens/largestChanges", ChangeLimit.class, this::largestChanges);
    }

    private CompletableFuture<List<ProtocolItem>> largestChanges(@Nullable ChangeLimit params) {
        int limit = params == null || params.limit() <= 0 ? MAX_CHANGES : Math.min(params.limit(), MAX_CHANGES);
        return items(limit).thenApply(items -> ProtocolItem.of(items, session.editor.uris));
    }

    CompletableFuture<@Nullable Object> showLargestChanges() {
        return items(MAX_CHANGES).thenApply(items -> {
            String nothing = session.workspace.snapshot().baseline() == null
                    ? "There is no baseline. Pin a trace as one, or set baseline."
                    : "No function of a loaded trace differs from the baseline by more than noise.";
            session.editor.showPage("largest-changes", items.isEmpty() ? nothing : Item.toText(items));
            return null;
        });
    }

    private CompletableFuture<List<Item>> items(int limit) {
        return session.requests.answer(
                "Comparing with the baseline", List.of(), reader -> reader.largestChanges(limit).stream()
                        .map(DeltaText::item)
                        .toList());
    }
}
