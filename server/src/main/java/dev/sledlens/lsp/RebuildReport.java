package dev.sledlens.lsp;

import dev.sledlens.overlay.ChangeText;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.snapshot.SnapshotReader;
import dev.sledlens.view.Problem;
import dev.sledlens.view.Rebuild;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.MessageType;
import org.jspecify.annotations.Nullable;

/** Tells the user what a re-extract found. */
final class RebuildReport {
    /** Comparing more functions than this would hold up the command's answer, so the message then follows it. */
    private static final int QUICK_TO_COMPARE = 50_000;

    private static final String TITLE = "Comparing builds";

    private final Editor editor;
    private final Requests requests;
    private final Notices notices;

    RebuildReport(Editor editor, Requests requests, Notices notices) {
        this.editor = editor;
        this.requests = requests;
        this.notices = notices;
    }

    /** Completes when the command may answer. */
    CompletableFuture<?> announce(Snapshot snapshot) {
        CompletableFuture<@Nullable Object> told = requests.answer(TITLE, null, reader -> {
            tell(snapshot, reader);
            return null;
        });
        return snapshot.functionCount() <= QUICK_TO_COMPARE ? told : CompletableFuture.completedFuture(true);
    }

    private void tell(Snapshot snapshot, SnapshotReader reader) {
        List<String> news = withChanges(reader.takeUnreportedRebuilds())
                .map(ChangeText::summary)
                .toList();
        List<Problem> problems = snapshot.problems();
        if (!news.isEmpty()) {
            editor.offer(String.join("; ", news), "Show changes", () -> Requests.detach(showList()));
        } else if (snapshot.binaries().isEmpty()) {
            // Asked outright, even a workspace that has nothing to do with XRay gets its reason.
            problems.stream()
                    .filter(problem -> problem.level() == Problem.Level.NOTE)
                    .limit(1)
                    .forEach(problem -> notices.show(MessageType.Info, problem.fault()));
        } else if (problems.stream().noneMatch(problem -> problem.level() == Problem.Level.FAILURE)) {
            editor.show(
                    MessageType.Info,
                    "Re-extracted " + notices.status().summary()
                            + (reader.rebuilds().isEmpty() ? "" : ": " + ChangeText.NOTHING));
        }
        notices.publishStatus();
    }

    CompletableFuture<@Nullable Object> showList() {
        return requests.answer(TITLE, null, reader -> {
            String text = withChanges(reader.rebuilds()).map(ChangeText::page).collect(Collectors.joining());
            if (text.isEmpty()) {
                editor.show(MessageType.Info, "No rebuild that this server has seen changed any sleds or IDs.");
            } else {
                editor.openPage("changes", text);
            }
            return null;
        });
    }

    private static Stream<Rebuild> withChanges(List<Rebuild> rebuilds) {
        return rebuilds.stream().filter(rebuild -> !rebuild.counts().isEmpty());
    }
}
