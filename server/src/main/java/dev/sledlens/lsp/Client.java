package dev.sledlens.lsp;

import dev.sledlens.overlay.Status;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;

/** An editor, with the one notification that we add to the protocol. */
public interface Client extends LanguageClient {
    @JsonNotification("sledlens/status")
    void status(Status status);
}
