package dev.sledlens.intellij;

import com.intellij.openapi.actionSystem.ActionManager;
import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.actionSystem.AnActionEvent;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;

/** Each action of Tools > Sledlens. Its ID in plugin.xml says which. */
public final class MenuAction extends AnAction implements DumbAware {
    @Override
    public void actionPerformed(AnActionEvent event) {
        Project project = event.getProject();
        if (project != null) {
            MenuCommand.of(ActionManager.getInstance().getId(this)).action().accept(new ProjectWindow(project));
        }
    }
}
