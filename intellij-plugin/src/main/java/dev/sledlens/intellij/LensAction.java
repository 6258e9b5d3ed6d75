package dev.sledlens.intellij;

import com.intellij.codeInsight.codeVision.CodeVisionEntry;
import com.intellij.openapi.actionSystem.AnActionEvent;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.client.features.LSPCodeLensFeature;
import com.redhat.devtools.lsp4ij.commands.LSPCommand;
import com.redhat.devtools.lsp4ij.commands.LSPCommandAction;
import dev.sledlens.intellij.Protocol.Place;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.jspecify.annotations.Nullable;

/** A click on a lens, which opens a pick list. */
public final class LensAction extends LSPCommandAction implements DumbAware {
    static final String ID = "dev.sledlens.ShowDetails";

    /** LSP4IJ runs an action for a click only if the server has no command of that name. So lenses are given this one's. */
    static final class Lenses extends LSPCodeLensFeature {
        @Override
        public @Nullable CodeVisionEntry createCodeVisionEntry(
                CodeLens lens, String providerId, LSPCodeLensContext context) {
            return super.createCodeVisionEntry(redirected(lens), providerId, context);
        }
    }

    static CodeLens redirected(CodeLens lens) {
        Command click = lens.getCommand();
        return click != null && "sledlens.showDetails".equals(click.getCommand())
                ? new CodeLens(lens.getRange(), new Command(click.getTitle(), ID, click.getArguments()), lens.getData())
                : lens;
    }

    @Override
    protected void commandPerformed(LSPCommand command, AnActionEvent event) {
        Project project = event.getProject();
        String uri = command.getArgumentAt(0, String.class);
        Integer line = command.getArgumentAt(1, Integer.class);
        if (project != null && uri != null && line != null) {
            Ide ide = new ProjectWindow(project);
            ide.withServer(server -> new Dialogue(server, ide).showLens(new Place(uri, line)));
        }
    }
}
