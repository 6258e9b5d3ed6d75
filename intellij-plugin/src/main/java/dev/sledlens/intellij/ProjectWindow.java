package dev.sledlens.intellij;

import com.intellij.execution.ExecutionException;
import com.intellij.execution.RunContentExecutor;
import com.intellij.execution.process.KillableColoredProcessHandler;
import com.intellij.execution.process.ProcessHandler;
import com.intellij.ide.impl.TrustedProjects;
import com.intellij.openapi.application.ApplicationManager;
import com.intellij.openapi.fileChooser.FileChooser;
import com.intellij.openapi.fileChooser.FileChooserDescriptor;
import com.intellij.openapi.ide.CopyPasteManager;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.ui.Messages;
import com.intellij.openapi.ui.popup.JBPopupFactory;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.openapi.wm.ToolWindow;
import com.intellij.openapi.wm.ToolWindowManager;
import com.intellij.util.execution.ParametersListUtil;
import com.redhat.devtools.lsp4ij.LSPIJUtils;
import com.redhat.devtools.lsp4ij.LanguageServerManager;
import com.redhat.devtools.lsp4ij.ServerMessageHandler;
import dev.sledlens.intellij.Ide.Choice;
import dev.sledlens.intellij.Protocol.Place;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;

/** The IDE's own dialogs, pop-ups and tool windows, for one project. */
final class ProjectWindow implements Ide {
    private final Project project;

    ProjectWindow(Project project) {
        this.project = project;
    }

    @Override
    public void withServer(Consumer<Protocol> use) {
        if (mayStartPrograms()) {
            var unused = LanguageServerManager.getInstance(project)
                    .getLanguageServer(SledlensServerFactory.SERVER_ID)
                    .whenComplete((running, failure) -> {
                        if (running != null && running.getServer() instanceof Protocol server) {
                            use.accept(server);
                        } else {
                            inform("The server is not running. Tools > Sledlens > Restart Server starts it.");
                        }
                    });
        }
    }

    @Override
    public void choose(String title, List<Choice> choices) {
        later(() -> JBPopupFactory.getInstance()
                .<Choice>createPopupChooserBuilder(choices)
                .setTitle(" " + title)
                .setNamerForFiltering(Choice::toString)
                .setItemChosenCallback(choice -> choice.chosen().run())
                .createPopup()
                .showCenteredInCurrentWindow(project));
    }

    @Override
    public void askText(String title, String prompt, Consumer<String> answered) {
        Map<String, String> lastAnswers = ProjectState.of(project).lastAnswers;
        later(() -> {
            String answer = Messages.showInputDialog(project, prompt, title, null, lastAnswers.get(title), null);
            if (answer != null) {
                lastAnswers.put(title, answer);
                answered.accept(answer);
            }
        });
    }

    @Override
    public void askWords(String title, String prompt, Consumer<List<String>> answered) {
        askText(title, prompt, line -> answered.accept(ParametersListUtil.parse(line)));
    }

    @Override
    public void askFile(String title, Consumer<String> answered) {
        later(() -> {
            FileChooserDescriptor oneFile = new FileChooserDescriptor(true, false, false, false, false, false);
            oneFile.setTitle(title);
            VirtualFile file = FileChooser.chooseFile(oneFile, project, null);
            if (file != null) {
                answered.accept(file.getPath());
            }
        });
    }

    @Override
    public void open(Place place) {
        later(() -> LSPIJUtils.openInEditor(place.uri(), new Position(place.line(), 0), project));
    }

    @Override
    public void copy(String text) {
        later(() -> CopyPasteManager.getInstance().setContents(new StringSelection(text)));
    }

    @Override
    public void inform(String markdown) {
        ServerMessageHandler.showMessage("Sledlens", new MessageParams(MessageType.Info, markdown), project);
    }

    @Override
    public void run(String title, String folder, List<String> arguments, Runnable ended) {
        later(() -> {
            try {
                ProcessHandler process = new KillableColoredProcessHandler(
                        ServerProcess.commandLine(arguments).withWorkDirectory(folder));
                new RunContentExecutor(project, process)
                        .withTitle(title)
                        .withAfterCompletion(ended)
                        .run();
            } catch (ExecutionException failure) {
                inform("Java did not start:\n\n    " + failure.getMessage());
            }
        });
    }

    @Override
    public void showLog() {
        later(() -> {
            ToolWindow window = ToolWindowManager.getInstance(project).getToolWindow("Language Servers");
            if (window != null) {
                window.activate(null);
            }
        });
    }

    @Override
    public void restartServer() {
        if (mayStartPrograms()) {
            ProjectState.of(project).enabled = true;
            LanguageServerManager.getInstance(project).start(SledlensServerFactory.SERVER_ID);
        }
    }

    private boolean mayStartPrograms() {
        boolean trusted = TrustedProjects.isTrusted(project);
        if (!trusted) {
            inform("Sledlens starts nothing until you trust this project.");
        }
        return trusted;
    }

    private void later(Runnable work) {
        ApplicationManager.getApplication().invokeLater(() -> {
            if (!project.isDisposed()) {
                work.run();
            }
        });
    }
}
