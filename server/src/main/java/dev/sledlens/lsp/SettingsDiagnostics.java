package dev.sledlens.lsp;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.documents.Documents;
import dev.sledlens.settings.MissingFiles;
import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.settings.SettingsProblem;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.source.SourceText;
import dev.sledlens.text.Escapes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;

/** Underlines the faults of a settings file: as it is being typed, or else as it was loaded. */
final class SettingsDiagnostics {
    private final Editor editor;
    private final Documents documents;
    private final Executor thread = Parallel.pool("sledlens-settings", 1);
    private final Set<Path> marked = new HashSet<>();

    SettingsDiagnostics(Editor editor, Documents documents) {
        this.editor = editor;
        this.documents = documents;
    }

    static boolean isSettingsFile(Path file) {
        return file.endsWith(SettingsLoader.FILE_NAME);
    }

    synchronized void publishAll(Snapshot snapshot) {
        Set<Path> files = new HashSet<>(marked);
        for (Path root : snapshot.settingsProblems().keySet()) {
            files.add(root.resolve(SettingsLoader.FILE_NAME));
        }
        for (Path file : files) {
            publish(file, snapshot);
        }
    }

    /** For the protocol's thread, since checking a path reads the disk. */
    void publishSoon(Path file, Snapshot snapshot) {
        thread.execute(() -> publish(file, snapshot));
    }

    private synchronized void publish(Path file, Snapshot snapshot) {
        Path root = file.resolveSibling("");
        SourceText typed = documents.inEditor(file).text();
        List<SettingsProblem> problems = typed != null
                ? SettingsLoader.check(root, typed.text())
                : snapshot.settingsProblems().getOrDefault(root, List.of());
        List<Diagnostic> diagnostics = new ArrayList<>();
        add(problems, DiagnosticSeverity.Error, diagnostics);
        add(MissingFiles.find(root, typed == null ? null : typed.text()), DiagnosticSeverity.Warning, diagnostics);
        boolean wasMarked = diagnostics.isEmpty() ? marked.remove(file) : !marked.add(file);
        if (wasMarked || !diagnostics.isEmpty()) {
            editor.client().publishDiagnostics(new PublishDiagnosticsParams(editor.uris.of(file), diagnostics));
        }
    }

    private static void add(List<SettingsProblem> problems, DiagnosticSeverity severity, List<Diagnostic> into) {
        for (SettingsProblem problem : problems) {
            if (problem.line() >= 0) {
                Range range = new Range(
                        new Position(problem.line(), problem.column()),
                        new Position(problem.line(), problem.endColumn()));
                into.add(new Diagnostic(range, Escapes.plain(problem.message()), severity, "sledlens"));
            }
        }
    }
}
