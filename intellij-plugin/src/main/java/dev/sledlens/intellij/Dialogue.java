package dev.sledlens.intellij;

import com.google.gson.Gson;
import dev.sledlens.intellij.Ide.Choice;
import dev.sledlens.intellij.Protocol.Binary;
import dev.sledlens.intellij.Protocol.Entry;
import dev.sledlens.intellij.Protocol.Place;
import dev.sledlens.intellij.Protocol.Recording;
import dev.sledlens.intellij.Protocol.Report;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The commands that ask the user or the server before they act. None needs an IDE to be tested. */
final class Dialogue {
    private static final int LIST_LIMIT = 200;

    private final Protocol server;
    private final Ide ide;
    private final PickLists lists;

    Dialogue(Protocol server, Ide ide) {
        this.server = server;
        this.ide = ide;
        this.lists = new PickLists(ide);
    }

    /** The server tells the user of the outcome. */
    void execute(String command, Object... arguments) {
        when(send(command, arguments), result -> {});
    }

    void showLens(Place place) {
        whenAny(server.details(place), "Sledlens has nothing on this line any more.", lists::showDetails);
    }

    void showStatus() {
        withStatus(status -> execute("sledlens.showText", status.text()));
    }

    void selectBinary() {
        withStatus(status -> {
            List<Choice> rows = new ArrayList<>();
            rows.add(new Choice("All binaries", "the newest build of each", () -> execute("sledlens.selectBinary")));
            for (Binary binary : status.binaries()) {
                String use = binary.path().equals(status.selected())
                        ? "selected"
                        : binary.active() ? "" : "another build, not in use";
                rows.add(new Choice(binary.path(), use, () -> execute("sledlens.selectBinary", binary.path())));
            }
            ide.choose("Select Binary", rows);
        });
    }

    void goToId() {
        String prompt = "An ID (12), a packed ID (#0x1000001), an address (0x24648), a name, or provider:name";
        ide.askText("Go to Function ID", prompt, typed -> {
            String query = typed.strip().replaceFirst("^\\d+$", "#$0");
            CompletableFuture<List<Entry>> matches = server.getWorkspaceService()
                    .symbol(new WorkspaceSymbolParams(query))
                    .thenApply(Dialogue::entries);
            whenAny(matches, "No function or probe with a known source line matches.", entries -> {
                if (entries.size() == 1) {
                    lists.visit(entries.get(0));
                } else {
                    lists.showPlaces("Matches", entries);
                }
            });
        });
    }

    void loadTrace() {
        ide.askFile("Load Trace", log -> execute("sledlens.loadTrace", log));
    }

    void recordTrace() {
        whenAny(server.recordings(Map.of()), "No program with XRay sleds is loaded.", recordings -> {
            if (recordings.size() == 1) {
                record(recordings.get(0));
            } else {
                ide.choose(
                        "Record Trace",
                        recordings.stream()
                                .map(recording -> new Choice(recording.program(), "", () -> record(recording)))
                                .toList());
            }
        });
    }

    void showHottest() {
        whenAny(
                server.hottest(Map.of("limit", LIST_LIMIT, "sort", "self")),
                "No trace is loaded, or it holds no call of a known function.",
                entries -> lists.showPlaces("Hottest Functions, by Self Time", entries));
    }

    void showLargestChanges() {
        whenAny(
                server.largestChanges(Map.of("limit", LIST_LIMIT)),
                "No baseline is pinned, or no function differs from it.",
                entries -> lists.showPlaces("Largest Changes from the Baseline", entries));
    }

    private void record(Recording recording) {
        ide.askWords("Record Trace", "The program's arguments, if any", words -> {
            List<String> arguments = Stream.concat(recording.arguments().stream(), words.stream())
                    .toList();
            ide.run("Record Trace", recording.folder(), arguments, () -> {
                if (Files.exists(Path.of(recording.log()))) {
                    execute("sledlens.loadTrace", recording.log());
                }
            });
        });
    }

    /** lsp4j reads the answer as either kind of symbol, by whether it holds a key that only one kind has. */
    @SuppressWarnings("deprecation")
    private static List<Entry> entries(
            Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>> symbols) {
        return symbols.map(
                old -> old.stream()
                        .map(symbol -> entry(symbol.getName(), symbol.getContainerName(), symbol.getLocation()))
                        .toList(),
                current -> current.stream()
                        .map(symbol -> entry(
                                symbol.getName(),
                                symbol.getContainerName(),
                                symbol.getLocation().getLeft()))
                        .toList());
    }

    private static Entry entry(String name, @Nullable String container, Location location) {
        Place place =
                new Place(location.getUri(), location.getRange().getStart().getLine());
        return new Entry(name, Objects.requireNonNullElse(container, ""), place, List.of(), List.of());
    }

    private void withStatus(Consumer<Report> use) {
        Gson gson = new Gson();
        when(send("sledlens.status"), status -> use.accept(gson.fromJson(gson.toJsonTree(status), Report.class)));
    }

    private CompletableFuture<Object> send(String command, Object... arguments) {
        return server.getWorkspaceService().executeCommand(new ExecuteCommandParams(command, List.of(arguments)));
    }

    private <T> void whenAny(CompletableFuture<List<T>> answer, String ifNone, Consumer<List<T>> use) {
        when(answer, all -> {
            if (all.isEmpty()) {
                ide.inform(ifNone);
            } else {
                use.accept(all);
            }
        });
    }

    private <T> void when(CompletableFuture<T> answer, Consumer<T> use) {
        var unused = answer.thenAccept(use).exceptionally(failure -> {
            ide.inform("The server gave no answer. Tools > Sledlens > Show Log may say why.");
            return null;
        });
    }
}
