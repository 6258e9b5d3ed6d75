package dev.sledlens.testing;

import com.google.gson.JsonArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A document in the test client. Places are named by a piece of its text, whose first occurrence counts. */
public final class Tab {
    public final Path path;
    public final String uri;

    private final TextDocumentService server;
    private final TestClient client;
    private String text;
    private int version = 1;

    Tab(TestClient client, Path path, String uri, String text) {
        this.client = client;
        this.server = client.server.getTextDocumentService();
        this.path = path;
        this.uri = uri;
        this.text = text;
        server.didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "cpp", version, text)));
    }

    public String text() {
        return text;
    }

    public TextDocumentIdentifier id() {
        return new TextDocumentIdentifier(uri);
    }

    public Position positionOf(String piece) {
        return position(offsetOf(piece));
    }

    /** Counts from 0. */
    public int lineOf(String piece) {
        return positionOf(piece).getLine();
    }

    public String textIn(Range range) {
        return text.substring(offset(range.getStart()), offset(range.getEnd()));
    }

    /** An incremental change. */
    public void replace(String piece, String replacement) {
        int start = offsetOf(piece);
        apply(new TextEdit(new Range(position(start), position(start + piece.length())), replacement));
    }

    public void apply(TextEdit edit) {
        Range range = edit.getRange();
        text = text.substring(0, offset(range.getStart())) + edit.getNewText() + text.substring(offset(range.getEnd()));
        send(new TextDocumentContentChangeEvent(range, edit.getNewText()));
    }

    /** A change that sends the whole text. */
    public void setText(String whole) {
        text = whole;
        send(new TextDocumentContentChangeEvent(whole));
    }

    public void save() throws IOException {
        Files.writeString(path, text);
        server.didSave(new DidSaveTextDocumentParams(id()));
    }

    public void close() {
        server.didClose(new DidCloseTextDocumentParams(id()));
    }

    public List<? extends CodeLens> codeLenses() {
        return TestClient.answer(server.codeLens(new CodeLensParams(id())));
    }

    /** As "12: title", with lines from 1 as an editor shows them. */
    public List<String> lenses() {
        return codeLenses().stream()
                .map(lens -> (lens.getRange().getStart().getLine() + 1) + ": "
                        + lens.getCommand().getTitle())
                .toList();
    }

    /** The titles on the line that holds the piece. */
    public List<String> lensesAt(String piece) {
        int line = lineOf(piece);
        return codeLenses().stream()
                .filter(lens -> lens.getRange().getStart().getLine() == line)
                .map(lens -> lens.getCommand().getTitle())
                .toList();
    }

    public Hover hover(Position at) {
        return TestClient.answer(server.hover(new HoverParams(id(), at)));
    }

    /** The hover's text at the start of the piece, or null. */
    public String hover(String piece) {
        Hover hover = hover(positionOf(piece));
        return hover == null ? null : hover.getContents().getRight().getValue();
    }

    public List<InlayHint> inlayHints() {
        Range all = new Range(new Position(0, 0), position(text.length()));
        return TestClient.answer(server.inlayHint(new InlayHintParams(id(), all)));
    }

    /** As "12: label", with lines from 1. */
    public List<String> hints() {
        return inlayHints().stream()
                .map(hint -> (hint.getPosition().getLine() + 1) + ": "
                        + hint.getLabel().getLeft())
                .toList();
    }

    public List<CodeAction> actions(String piece) {
        Position at = positionOf(piece);
        CodeActionParams params = new CodeActionParams(id(), new Range(at, at), new CodeActionContext(List.of()));
        return TestClient.answer(server.codeAction(params)).stream()
                .map(Either::getRight)
                .toList();
    }

    public JsonArray details(String piece) {
        return TestClient.answer(client.server.details(Map.of("uri", uri, "line", lineOf(piece))));
    }

    private void send(TextDocumentContentChangeEvent change) {
        server.didChange(
                new DidChangeTextDocumentParams(new VersionedTextDocumentIdentifier(uri, ++version), List.of(change)));
    }

    private int offsetOf(String piece) {
        int offset = text.indexOf(piece);
        if (offset < 0) {
            throw new AssertionError(path + " does not hold: " + piece);
        }
        return offset;
    }

    private Position position(int offset) {
        int line = (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        return new Position(line, offset - text.lastIndexOf('\n', offset - 1) - 1);
    }

    private int offset(Position position) {
        int start = 0;
        for (int line = 0; line < position.getLine(); line++) {
            start = text.indexOf('\n', start) + 1;
        }
        return start + position.getCharacter();
    }
}
