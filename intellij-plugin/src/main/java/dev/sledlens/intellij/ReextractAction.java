package dev.sledlens.intellij;

import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.actionSystem.AnActionEvent;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.commands.CommandExecutor;
import com.redhat.devtools.lsp4ij.commands.LSPCommandContext;
import org.eclipse.lsp4j.Command;

/** Tools > Re-extract XRay Map. LSP4IJ starts the server if need be, and the server reports the outcome. */
public final class ReextractAction extends AnAction implements DumbAware {
    static final String COMMAND = "sledlens.reextract";

    @Override
    public void actionPerformed(AnActionEvent event) {
        Project project = event.getProject();
        if (project != null) {
            CommandExecutor.executeCommand(new LSPCommandContext(new Command("Re-extract XRay Map", COMMAND), project)
                    .setPreferredLanguageServerId(SledlensServerFactory.SERVER_ID));
        }
    }
}
