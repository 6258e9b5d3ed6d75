package dev.sledlens.lsp;

import dev.sledlens.overlay.ProblemText;
import dev.sledlens.overlay.Status;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import dev.sledlens.workspace.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.MessageType;

/** Logs each problem once, shows one pop-up for each cause, and keeps the client's status bar true. */
final class Notices {
    /** A linker's output is unreadable for a while. That is no news unless it stays so. */
    private static final long PATIENCE_SECONDS = 3;

    private static final int MAX_POP_UPS = 3;

    private final Editor editor;
    private final Workspace workspace;
    private final Set<String> told = new HashSet<>();
    private final Set<String> causesShown = new HashSet<>();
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
        causesShown.clear();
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
        return Status.of(workspace.snapshot().status(), loading, overlay, wording()::of);
    }

    /** Shows a problem that answers a command. */
    void show(MessageType type, Fault problem) {
        editor.show(type, wording().of(problem));
    }

    private ProblemText wording() {
        return new ProblemText(workspace.snapshot().settingsProblems().keySet());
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
        ProblemText wording = wording();
        Set<String> current = new HashSet<>();
        Set<String> currentCauses = new HashSet<>();
        Map<String, List<Problem>> toShow = new LinkedHashMap<>();
        for (Problem problem : problems) {
            String cause = ProblemText.causeOf(problem.fault());
            current.add(problem.text());
            currentCauses.add(cause);
            if ((failuresToo || problem.level() != Problem.Level.FAILURE) && told.add(problem.text())) {
                editor.log(typeOf(problem), problem.text());
                if (problem.level() != Problem.Level.NOTE && !causesShown.contains(cause)) {
                    toShow.computeIfAbsent(cause, first -> new ArrayList<>()).add(problem);
                }
            }
        }
        causesShown.addAll(toShow.keySet());
        causesShown.retainAll(currentCauses);
        told.retainAll(current);
        popUp(List.copyOf(toShow.values()), wording);
    }

    private void popUp(List<List<Problem>> byCause, ProblemText wording) {
        for (List<Problem> alike : byCause.subList(0, Math.min(byCause.size(), MAX_POP_UPS))) {
            editor.show(
                    typeOf(alike.get(0)),
                    wording.of(alike.stream().map(Problem::fault).toList()));
        }
        if (byCause.size() > MAX_POP_UPS) {
            editor.show(
                    MessageType.Warning, "The status and the log have " + (byCause.size() - MAX_POP_UPS) + " more.");
        }
    }

    private static MessageType typeOf(Problem problem) {
        return problem.level() == Problem.Level.FAILURE
                ? MessageType.Error
                : problem.level() == Problem.Level.WARNING ? MessageType.Warning : MessageType.Info;
    }
}
