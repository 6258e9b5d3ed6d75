package dev.sledlens.lsp;

import dev.sledlens.overlay.SearchResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The protocol's side of the workspace: its folders, settings, symbols and commands. */
final class WorkspaceFeatures implements WorkspaceService {
    private final Session session;

    WorkspaceFeatures(Session session) {
        this.session = session;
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

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        session.configuration.changed(params.getSettings());
    }

    /** Files are polled, because editors do not watch build folders. */
    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {}

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        session.configuration.foldersChanged(
                paths(params.getEvent().getAdded()), paths(params.getEvent().getRemoved()));
    }

    @Override
    public CompletableFuture<@Nullable Object> executeCommand(ExecuteCommandParams params) {
        String command = Params.required(Params.required(params).getCommand(), "command");
        return new Commands(session, params.getArguments()).run(command);
    }

    @Override
    @SuppressWarnings("deprecation") // lsp4j's signature names the older type.
    public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
            WorkspaceSymbolParams params) {
        String query = Params.required(Params.required(params).getQuery(), "query");
        return session.requests.answer("Searching functions", Either.forRight(List.of()), reader -> {
            List<WorkspaceSymbol> symbols = new ArrayList<>();
            for (SearchResult found : SearchResult.of(reader.search(query))) {
                Position start = new Position(found.location().line(), 0);
                Location location =
                        new Location(session.editor.uris.of(found.location().file()), new Range(start, start));
                SymbolKind kind = found.isProbe() ? SymbolKind.Event : SymbolKind.Function;
                symbols.add(new WorkspaceSymbol(found.name(), kind, Either.forLeft(location), found.container()));
            }
            return Either.forRight(symbols);
        });
    }
}
