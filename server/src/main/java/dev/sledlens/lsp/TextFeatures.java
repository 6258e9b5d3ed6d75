package dev.sledlens.lsp;

import dev.sledlens.overlay.CallsHover;
import dev.sledlens.overlay.Hint;
import dev.sledlens.overlay.Hovers;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline.Span;
import dev.sledlens.source.SourceText;
import dev.sledlens.view.HoverView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.lsp4j.CallHierarchyIncomingCall;
import org.eclipse.lsp4j.CallHierarchyIncomingCallsParams;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCall;
import org.eclipse.lsp4j.CallHierarchyOutgoingCallsParams;
import org.eclipse.lsp4j.CallHierarchyPrepareParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The protocol's side of one file: its edits, lenses, hovers, hints and code actions. */
final class TextFeatures {
    private final Session session;

    TextFeatures(Session session) {
        this.session = session;
    }

    void addTo(MethodTable methods) {
        methods.addNotification("textDocument/didOpen", DidOpenTextDocumentParams.class, this::didOpen);
        methods.addNotification("textDocument/didChange", DidChangeTextDocumentParams.class, this::didChange);
        methods.addNotification("textDocument/didSave", DidSaveTextDocumentParams.class, this::didSave);
        methods.addNotification("textDocument/didClose", DidCloseTextDocumentParams.class, this::didClose);
        methods.addRequest("textDocument/codeLens", CodeLensParams.class, this::codeLens);
        methods.addRequest("textDocument/hover", HoverParams.class, this::hover);
        methods.addRequest("textDocument/inlayHint", InlayHintParams.class, this::inlayHint);
        methods.addRequest("textDocument/codeAction", CodeActionParams.class, this::codeAction);
        methods.addRequest(
                "textDocument/prepareCallHierarchy", CallHierarchyPrepareParams.class, this::prepareCallHierarchy);
        methods.addRequest(
                "callHierarchy/incomingCalls",
                CallHierarchyIncomingCallsParams.class,
                this::callHierarchyIncomingCalls);
        methods.addRequest(
                "callHierarchy/outgoingCalls",
                CallHierarchyOutgoingCallsParams.class,
                this::callHierarchyOutgoingCalls);
    }

    private void didOpen(DidOpenTextDocumentParams params) {
        session.editor.uris.learn(params.getTextDocument().getUri());
        changed(params.getTextDocument().getUri(), file -> {
            session.documents.open(file, params.getTextDocument().getText());
            session.configuration.opened(file);
        });
    }

    private void didChange(DidChangeTextDocumentParams params) {
        changed(params.getTextDocument().getUri(), file -> {
            for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
                session.documents.edit(file, text -> apply(change, text));
            }
        });
    }

    private static SourceText apply(TextDocumentContentChangeEvent change, SourceText text) {
        if (change.getRange() == null) {
            return SourceText.of(change.getText());
        }
        Position start = change.getRange().getStart();
        Position end = change.getRange().getEnd();
        return text.edit(start.getLine(), start.getCharacter(), end.getLine(), end.getCharacter(), change.getText());
    }

    private void didSave(DidSaveTextDocumentParams params) {
        changed(params.getTextDocument().getUri(), file -> {
            session.documents.saved(file);
            if (Language.isHeader(file.toString())) {
                // It may have made lenses of other files stale.
                session.editor.refresh();
            }
        });
    }

    private void didClose(DidCloseTextDocumentParams params) {
        changed(params.getTextDocument().getUri(), file -> {
            session.workspace.closeDocument(file);
            session.overlays.forget(file);
            session.latestRequests.forget(file);
        });
    }

    private void changed(String uri, Consumer<Path> change) {
        Path file = Uris.toPath(uri);
        if (file != null) {
            change.accept(file);
            if (SettingsDiagnostics.isSettingsFile(file)) {
                session.diagnostics.publishSoon(file, session.workspace.snapshot());
            } else {
                session.required.publishSoon(file);
            }
        }
    }

    private CompletableFuture<List<? extends CodeLens>> codeLens(CodeLensParams params) {
        String uri = Params.uri(Params.required(params).getTextDocument());
        return session.onLatestText(
                "lenses",
                uri,
                List.of(),
                (file, reader) -> session.overlays.lenses(uri, reader.withHeadersOnDisk(file)));
    }

    private CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        String uri = Params.uri(Params.required(params).getTextDocument());
        Position at = Params.required(params.getPosition(), "position");
        return session.<@Nullable Hover>onLatestText("hover", uri, null, (file, reader) -> {
            HoverView hover = file.hover(at.getLine(), at.getCharacter());
            String kind = session.editor.can().markdown() ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT;
            if (hover == null) {
                return null;
            }
            String text = Hovers.markdown(hover, reader.calls(hover, CallsHover.MAX_LISTED), session.editor.uris::of);
            return new Hover(new MarkupContent(kind, text), range(hover.span()));
        });
    }

    private CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
        String uri = Params.uri(Params.required(params).getTextDocument());
        Range wanted = Params.range(params.getRange());
        return session.onLatestText("hints", uri, List.of(), (file, reader) -> {
            List<InlayHint> hints = new ArrayList<>();
            int lastLine = wanted.getEnd().getLine();
            int firstLine = wanted.getStart().getLine();
            for (Hint hint : session.overlays.hints(file, firstLine, lastLine, reader.progress())) {
                if (hint.line() < lastLine || hint.column() <= wanted.getEnd().getCharacter()) {
                    InlayHint inlay =
                            new InlayHint(new Position(hint.line(), hint.column()), Either.forLeft(hint.label()));
                    inlay.setPaddingLeft(true);
                    hints.add(inlay);
                }
            }
            return hints;
        });
    }

    private CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        String uri = Params.uri(Params.required(params).getTextDocument());
        int line = Params.range(params.getRange()).getStart().getLine();
        return session.onLatestText(
                "actions", uri, List.of(), (file, reader) -> CodeActions.of(file, line, params, session.editor.can()));
    }

    private CompletableFuture<@Nullable List<CallHierarchyItem>> prepareCallHierarchy(
            CallHierarchyPrepareParams params) {
        return new CallHierarchy(session).prepare(params);
    }

    private CompletableFuture<List<CallHierarchyIncomingCall>> callHierarchyIncomingCalls(
            CallHierarchyIncomingCallsParams params) {
        return new CallHierarchy(session).incoming(params);
    }

    private CompletableFuture<List<CallHierarchyOutgoingCall>> callHierarchyOutgoingCalls(
            CallHierarchyOutgoingCallsParams params) {
        return new CallHierarchy(session).outgoing(params);
    }

    private static Range range(Span span) {
        return new Range(new Position(span.line(), span.start()), new Position(span.line(), span.end()));
    }
}
