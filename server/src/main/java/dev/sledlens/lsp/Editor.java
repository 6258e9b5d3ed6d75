package dev.sledlens.lsp;

import dev.sledlens.text.Escapes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.jspecify.annotations.Nullable;

/** Says things to the user, in the best way that the client offers. */
final class Editor {
    private static final int MAX_MESSAGE_LINES = 12;
    /** Emphasis, as in "__x__" or "f(void (*)(), void (*)())", a code span or an escape. */
    private static final Pattern MARKDOWN =
            Pattern.compile("(?s)(?<!\\p{Alnum})([*_])\\S.{0,1000}\\1(?!\\p{Alnum})|`|\\\\\\p{Punct}");

    final UriSpelling uris = new UriSpelling(System.getenv("WSL_DISTRO_NAME"));

    private volatile @Nullable Client client;
    private volatile ClientAbilities abilities = ClientAbilities.NONE;
    private @Nullable Path pageFolder;
    private int pages;

    void connect(Client connected) {
        client = connected;
    }

    void setAbilities(ClientAbilities given) {
        abilities = given;
    }

    Client client() {
        return Objects.requireNonNull(client);
    }

    ClientAbilities can() {
        return abilities;
    }

    void show(MessageType type, String message) {
        client().showMessage(new MessageParams(type, Escapes.message(message)));
    }

    void log(MessageType type, String message) {
        client().logMessage(new MessageParams(type, Escapes.plain(message)));
    }

    /** A message with a button, or without where the client has none. */
    void offer(String message, String button, Runnable pressed) {
        if (!abilities.messageButtons()) {
            show(MessageType.Info, message);
            return;
        }
        ShowMessageRequestParams params = new ShowMessageRequestParams(List.of(new MessageActionItem(button)));
        params.setType(MessageType.Info);
        params.setMessage(Escapes.message(message));
        Requests.detach(client().showMessageRequest(params).thenAcceptAsync(choice -> {
            if (choice != null) {
                pressed.run();
            }
        }));
    }

    /**
     * A few lines make a message. More are written to a temporary file, which the client opens if it can. So are lines
     * that a message would alter, such as a template's name, since they are there to be copied.
     */
    void showPage(String name, String text) {
        List<String> lines = text.lines().map(line -> Escapes.message(line)).toList();
        boolean altered =
                !lines.equals(text.lines().toList()) || MARKDOWN.matcher(text).find();
        if (lines.size() <= MAX_MESSAGE_LINES && !(altered && abilities.showDocument())) {
            // LSP4IJ shows a message as Markdown, where a line break counts only after two spaces.
            client().showMessage(new MessageParams(MessageType.Info, String.join("  \n", lines)));
        } else {
            openPage(name, text);
        }
    }

    void openPage(String name, String text) {
        try {
            Path page = newPage(name, ".txt");
            Files.writeString(page, text);
            if (abilities.showDocument()) {
                ShowDocumentParams params = new ShowDocumentParams(uris.of(page));
                // The protocol makes this optional, and LSP4IJ fails without it.
                params.setSelection(new Range(new Position(0, 0), new Position(0, 0)));
                params.setTakeFocus(true);
                Requests.detach(client().showDocument(params));
            } else {
                show(MessageType.Info, text.lines().findFirst().orElse("") + " … The whole list is in " + page);
            }
        } catch (IOException failure) {
            show(MessageType.Error, "The list could not be written to a temporary file: " + failure.getMessage());
        }
    }

    void openInBrowser(String name, String html) {
        try {
            Path page = Files.writeString(newPage(name, ".html"), html);
            if (abilities.showDocument()) {
                ShowDocumentParams params = new ShowDocumentParams(uris.of(page));
                params.setExternal(true);
                Requests.detach(client().showDocument(params));
            } else {
                show(MessageType.Info, "Open " + page + " in a browser.");
            }
        } catch (IOException failure) {
            show(MessageType.Error, "The page could not be written to a temporary file: " + failure.getMessage());
        }
    }

    /** A new name each time, or the editor would show the text that it has already. */
    private synchronized Path newPage(String name, String extension) throws IOException {
        if (pageFolder == null) {
            pageFolder = Files.createTempDirectory("sledlens");
            pageFolder.toFile().deleteOnExit();
        }
        Path page = pageFolder.resolve(name + "-" + ++pages + extension);
        page.toFile().deleteOnExit();
        return page;
    }

    void refresh() {
        if (abilities.refreshLenses()) {
            Requests.detach(client().refreshCodeLenses());
        }
        if (abilities.refreshHints()) {
            Requests.detach(client().refreshInlayHints());
        }
    }
}
