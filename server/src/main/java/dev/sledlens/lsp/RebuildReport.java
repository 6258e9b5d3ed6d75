package dev.sledlens.lsp;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.overlay.ChangeText;
import dev.sledlens.program.Changes;
import dev.sledlens.text.Escapes;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.Problem;
import dev.sledlens.workspace.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.MessageType;

/** Tells the user what a re-extract found. */
final class RebuildReport {
    /** Comparing more functions than this would hold up the command's answer, so the message then follows it. */
    private static final int QUICK_TO_COMPARE = 50_000;

    private final Session session;

    RebuildReport(Session session) {
        this.session = session;
    }

    void announce(Snapshot snapshot) {
        long functions = 0;
        for (LoadedBinary binary : snapshot.binaries()) {
            functions += binary.program().table().functionCount();
        }
        if (functions <= QUICK_TO_COMPARE) {
            compareAndTell(snapshot);
        } else {
            Parallel.start(() -> compareAndTell(snapshot));
        }
    }

    private void compareAndTell(Snapshot snapshot) {
        List<String> news = new ArrayList<>();
        boolean compared = false;
        for (LoadedBinary binary : snapshot.binaries()) {
            compared |= binary.build().changes() != null;
            Changes changes = binary.build().takeNews();
            if (changes != null && !changes.isEmpty()) {
                news.add(binary.name() + ": " + ChangeText.summary(changes));
            }
        }
        List<Problem> problems = snapshot.problems();
        if (!news.isEmpty()) {
            session.editor.offer(String.join("; ", news), "Show changes", () -> showList(session.workspace.snapshot()));
        } else if (snapshot.binaries().isEmpty()) {
            // Asked outright, even a workspace that has nothing to do with XRay gets its reason.
            problems.stream()
                    .filter(problem -> problem.level() == Problem.Level.NOTE)
                    .limit(1)
                    .forEach(problem -> session.editor.show(MessageType.Info, problem.text()));
        } else if (problems.stream().noneMatch(problem -> problem.level() == Problem.Level.FAILURE)) {
            session.editor.show(
                    MessageType.Info,
                    "Re-extracted " + session.notices.status().summary() + (compared ? ": " + ChangeText.NOTHING : ""));
        }
        session.notices.publishStatus();
    }

    void showList(Snapshot snapshot) {
        StringBuilder text = new StringBuilder();
        for (LoadedBinary binary : snapshot.binaries()) {
            Changes changes = binary.build().changes();
            if (changes != null && !changes.isEmpty()) {
                text.append(Escapes.plain(binary.name()))
                        .append(": ")
                        .append(ChangeText.summary(changes))
                        .append("\n\n");
                changes.forEach(change -> text.append(ChangeText.line(change)).append('\n'));
                text.append('\n');
            }
        }
        if (text.isEmpty()) {
            session.editor.show(MessageType.Info, "No rebuild that this server has seen changed any sleds or IDs.");
        } else {
            session.editor.openPage("changes", text.toString());
        }
    }
}
