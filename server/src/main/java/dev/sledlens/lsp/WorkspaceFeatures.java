package dev.sledlens.lsp;

import dev.sledlens.overlay.SearchResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The protocol's side of the workspace: its folders, settings, symbols and commands. */
final class WorkspaceFeatures {
    private final Session session;

    WorkspaceFeatures(Session session) {
        this.session = session;
    }

    void addTo(MethodTable methods) {
        methods.addNotification(
                "workspace/didChangeConfiguration", DidChangeConfigurationParams.class, this::didChangeConfiguration);
        methods.addNotification(
                "workspace/didChangeWorkspaceFolders",
                DidChangeWorkspaceFoldersParams.class,
                this::didChangeWorkspaceFolders);
        methods.addRequest("workspace/executeCommand", ExecuteCommandParams.class, this::executeCommand);
        methods.addRequest("workspace/symbol", WorkspaceSymbolParams.class, this::symbol);
    }

    List<Path> paths(@Nullable List<WorkspaceFolder> folders) {
        List<Path> paths = new ArrayList<>();
        for (WorkspaceFolder folder : folders == null ? List.<WorkspaceFolder>of() : folders) {
            session.editor.uris.learn(folder.getUri());
            Path path = Uris.toPath(folder.getUri());
            if (path != null) {
                paths.add(path);
            }
        }
        return paths;
    }

    private void didChangeConfiguration(DidChangeConfigurationParams params) {
        session.configuration.changed(params.getSettings());
    }

    private void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        session.configuration.foldersChanged(
                paths(params.getEvent().getAdded()), paths(params.getEvent().getRemoved()));
    }

    private CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
        String command = Params.required(Params.required(params).getCommand(), "command");
        return new Commands(session, params.getArguments()).run(command);
    }

    private CompletableFuture<List<WorkspaceSymbol>> symbol(WorkspaceSymbolParams params) {
        String query = Params.required(Params.required(params).getQuery(), "query");
        return session.requests.answer("Searching functions", List.of(), reader -> {
            List<WorkspaceSymbol> symbols = new ArrayList<>();
            for (SearchResult found : SearchResult.of(reader.search(query))) {
                Position start = new Position(found.location().line(), 0);
                Location location =
                        new Location(session.editor.uris.of(found.location().file()), new Range(start, start));
                SymbolKind kind = found.isProbe() ? SymbolKind.Event : SymbolKind.Function;
                symbols.add(new WorkspaceSymbol(found.name(), kind, Either.forLeft(location), found.container()));
            }
            return symbols;
        });
    }
}
