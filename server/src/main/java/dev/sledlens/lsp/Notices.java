package dev.sledlens.lsp;

import dev.sledlens.overlay.Status;
import dev.sledlens.view.Problem;
import dev.sledlens.workspace.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.MessageType;

/** Tells the user of each problem once, and keeps the client's status bar true. */
final class Notices {
    /** A linker's output is unreadable for a while. That is no news unless it stays so. */
    private static final long PATIENCE_SECONDS = 3;

    private static final int MAX_POP_UPS = 3;

    private final Editor editor;
    private final Workspace workspace;
    private final Set<String> told = new HashSet<>();
    private boolean released;
    private boolean loading = true;
    private boolean overlay = true;
    private int reloads;
    private int problemsInStatus;

    Notices(Editor editor, Workspace workspace) {
        this.editor = editor;
        this.workspace = workspace;
    }

    /** Nothing is said before the client's settings are in: they may mend what the first load misses. */
    synchronized void release() {
        released = true;
        announce(true);
    }

    synchronized void reloadStarted() {
        loading = true;
        reloads++;
        if (released) {
            publishStatus();
        }
    }

    synchronized void reloadEnded(boolean asked) {
        loading = false;
        announce(asked);
        if (!asked) {
            int reload = reloads;
            CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> announceIfLast(reload));
        }
    }

    /** Problems that were said before are said again, as the answer to a command. */
    synchronized void repeatProblems() {
        told.clear();
    }

    /** Units are read late, so a request may meet a new problem. */
    synchronized void lookForNewProblems() {
        if (!loading && workspace.snapshot().problems().size() != problemsInStatus) {
            announce(false);
        }
    }

    synchronized boolean isOverlayOn() {
        return overlay;
    }

    synchronized void toggleOverlay() {
        overlay = !overlay;
        publishStatus();
    }

    synchronized Status status() {
        return Status.of(workspace.snapshot().status(), loading, overlay);
    }

    synchronized void publishStatus() {
        if (editor.can().statusBar()) {
            editor.client().status(status());
        }
    }

    private synchronized void announceIfLast(int reload) {
        if (reload == reloads) {
            announce(true);
        }
    }

    private void announce(boolean failuresToo) {
        if (!released) {
            return;
        }
        List<Problem> problems = workspace.snapshot().problems();
        problemsInStatus = problems.size();
        publishStatus();
        Set<String> current = new HashSet<>();
        int popUps = 0;
        for (Problem problem : problems) {
            current.add(problem.text());
            boolean failure = problem.level() == Problem.Level.FAILURE;
            if ((failure && !failuresToo) || !told.add(problem.text())) {
                continue;
            }
            boolean loud = problem.level() != Problem.Level.NOTE;
            MessageType type = failure ? MessageType.Error : loud ? MessageType.Warning : MessageType.Info;
            editor.log(type, problem.text());
            if (loud && ++popUps <= MAX_POP_UPS) {
                editor.show(type, problem.text());
            }
        }
        if (popUps > MAX_POP_UPS) {
            editor.show(MessageType.Warning, "The status and the log have " + (popUps - MAX_POP_UPS) + " more.");
        }
        told.retainAll(current);
    }
}
