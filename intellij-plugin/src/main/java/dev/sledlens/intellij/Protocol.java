package dev.sledlens.intellij;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;

/** What the server offers beyond plain LSP. docs/protocol.md describes each part. */
public interface Protocol extends LanguageServer {
    /** The line counts from 0. */
    record Place(String uri, int line) {}

    record Copyable(String label, String text) {}

    /** The protocol's Item. */
    record Entry(
            String label, String description, @Nullable Place location, List<Copyable> copy, List<Entry> children) {}

    record Binary(String path, boolean active, int functions, int probes) {}

    /** The protocol's Status. */
    record Report(
            String state,
            String summary,
            String text,
            boolean overlay,
            List<Binary> binaries,
            @Nullable String trace,
            @Nullable String selected,
            @Nullable String baseline) {}

    record Recording(String program, String folder, List<String> arguments, String log) {}

    @JsonRequest("sledlens/details")
    CompletableFuture<List<Entry>> details(Place place);

    @JsonRequest("sledlens/hottest")
    CompletableFuture<List<Entry>> hottest(Map<String, Object> params);

    @JsonRequest("sledlens/largestChanges")
    CompletableFuture<List<Entry>> largestChanges(Map<String, Object> params);

    @JsonRequest("sledlens/recordings")
    CompletableFuture<List<Recording>> recordings(Map<String, Object> params);
}
