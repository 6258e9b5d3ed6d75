package dev.sledlens.lsp;

import com.google.gson.Gson;
import dev.sledlens.bytes.Parallel;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;

/** On a small binary, half the time to the first lens goes to starting libraries. This gives the second core a share. */
final class Preloading {
    private static final List<Class<?>> FIRST_MESSAGES =
            List.of(Server.Handshake.class, DidOpenTextDocumentParams.class, CodeLensParams.class);

    private Preloading() {}

    /** To be called first, while the other core sets up the server. */
    static void start() {
        Parallel.start(() -> {
            Gson gson = new MessageJsonHandler(Map.of()).getGson();
            for (Class<?> type : FIRST_MESSAGES) {
                var unused = gson.getAdapter(type);
            }
            // Starts the writer for the first answer.
            var unused = gson.toJson(Map.of("", List.of()));
        });
    }
}
