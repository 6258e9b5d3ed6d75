package dev.sledlens.lsp;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Documents;
import dev.sledlens.overlay.CheckText;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.view.MissingFunction;
import dev.sledlens.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;

/** Warns in each open file of the required functions that are not instrumented. */
final class RequiredDiagnostics {
    private final Editor editor;
    private final Workspace workspace;
    private final Executor thread = Parallel.pool("sledlens-required", 1);
    private final Set<Path> waiting = ConcurrentHashMap.newKeySet();
    private final Map<Path, List<Diagnostic>> published = new ConcurrentHashMap<>();

    RequiredDiagnostics(Editor editor, Workspace workspace) {
        this.editor = editor;
        this.workspace = workspace;
    }

    void publishAll() {
        workspace.documents().openFiles().values().forEach(open -> publishSoon(open.file()));
    }

    /** Edits that come while a file waits its turn are served together. */
    void publishSoon(Path file) {
        if (waiting.add(file)) {
            thread.execute(() -> publish(file));
        }
    }

    private void publish(Path file) {
        waiting.remove(file);
        List<Diagnostic> diagnostics;
        try {
            diagnostics = find(workspace.documents().inEditor(file));
        } catch (FileChangedException | BadInputException untilTheNextReload) {
            return;
        }
        List<Diagnostic> before = diagnostics.isEmpty() ? published.remove(file) : published.put(file, diagnostics);
        if (!diagnostics.equals(before == null ? List.of() : before)) {
            editor.client().publishDiagnostics(new PublishDiagnosticsParams(editor.uris.of(file), diagnostics));
        }
    }

    private List<Diagnostic> find(Documents.InEditor text) {
        if (text.text() == null || !workspace.snapshot().hasRequiredFunctions()) {
            return List.of();
        }
        return workspace.read(Progress.NONE, reader -> {
            AnnotatedFile file = reader.file(text);
            return file == null
                    ? List.of()
                    : file.missingFunctions().stream()
                            .map(missing -> diagnostic(missing, file.view().language()))
                            .toList();
        });
    }

    private static Diagnostic diagnostic(MissingFunction missing, Language language) {
        SourceOutline.Span name = missing.span();
        return new Diagnostic(
                new Range(new Position(name.line(), name.start()), new Position(name.line(), name.end())),
                CheckText.warning(missing, language),
                DiagnosticSeverity.Warning,
                "sledlens");
    }
}
