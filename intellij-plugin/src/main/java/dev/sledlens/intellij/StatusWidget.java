package dev.sledlens.intellij;

import com.intellij.openapi.application.ApplicationManager;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.wm.StatusBar;
import com.intellij.openapi.wm.StatusBarWidget;
import com.intellij.openapi.wm.StatusBarWidgetFactory;
import com.intellij.openapi.wm.WindowManager;
import com.intellij.util.Consumer;
import dev.sledlens.intellij.Protocol.Report;
import java.awt.Component;
import java.awt.event.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Names the binary in the status bar, and offers the commands on a click. It is empty until a binary is found. */
public final class StatusWidget implements StatusBarWidget, StatusBarWidget.TextPresentation {
    static final String WIDGET_ID = "dev.sledlens.StatusWidget";

    private final Project project;

    /** Named in plugin.xml. */
    public static final class Factory implements StatusBarWidgetFactory {
        @Override
        public String getId() {
            return WIDGET_ID;
        }

        @Override
        public String getDisplayName() {
            return "Sledlens";
        }

        @Override
        public boolean isAvailable(Project project) {
            return true;
        }

        @Override
        public StatusBarWidget createWidget(Project project) {
            return new StatusWidget(project);
        }
    }

    StatusWidget(Project project) {
        this.project = project;
    }

    static void show(Project project, @Nullable Report status) {
        ProjectState.of(project).status = status;
        ApplicationManager.getApplication().invokeLater(() -> {
            StatusBar bar =
                    project.isDisposed() ? null : WindowManager.getInstance().getStatusBar(project);
            if (bar != null) {
                bar.updateWidget(WIDGET_ID);
            }
        });
    }

    @Override
    public String ID() {
        return WIDGET_ID;
    }

    @Override
    public WidgetPresentation getPresentation() {
        return this;
    }

    @Override
    public String getText() {
        Report status = ProjectState.of(project).status;
        if (status == null || (status.binaries().isEmpty() && !status.state().equals("failed"))) {
            return "";
        }
        return "Sledlens: " + status.summary() + (status.overlay() ? "" : " · overlay off");
    }

    @Override
    public float getAlignment() {
        return Component.CENTER_ALIGNMENT;
    }

    @Override
    public String getTooltipText() {
        return "Click for Sledlens' commands";
    }

    @Override
    public Consumer<MouseEvent> getClickConsumer() {
        return click -> MenuCommand.showAll(new ProjectWindow(project));
    }
}
