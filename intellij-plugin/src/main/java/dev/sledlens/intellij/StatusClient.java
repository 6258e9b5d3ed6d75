package dev.sledlens.intellij;

import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.ServerStatus;
import com.redhat.devtools.lsp4ij.client.LanguageClientImpl;
import dev.sledlens.intellij.Protocol.Report;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;

/** LSP4IJ's client, with the one notification that Sledlens adds. */
public final class StatusClient extends LanguageClientImpl {
    StatusClient(Project project) {
        super(project);
    }

    @JsonNotification("sledlens/status")
    public void status(Report status) {
        StatusWidget.show(getProject(), status);
    }

    /** LSP4IJ tells a client only of "started" and "stopping": it has dropped the client by the time of "stopped". */
    @Override
    public void handleServerStatusChanged(ServerStatus serverStatus) {
        if (serverStatus == ServerStatus.stopping) {
            StatusWidget.show(getProject(), null);
        }
    }
}
