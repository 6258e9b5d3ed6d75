package dev.sledlens.soak;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceSymbolParams;

/**
 * Requests about testdata/edits/ledger.cpp, with empty lines typed above it. An answer must be all that llvm-xray's
 * map says of one build, or empty.
 */
final class Questions {
    /** {@code source} is "first", "second" or "empty", and fails for any other answer. */
    record Asked(CompletableFuture<?> request, CompletableFuture<String> source) {}

    private static final Pattern ID_OR_ADDRESS = Pattern.compile("(?<!was )#\\d+|0x\\p{XDigit}+");
    private static final String MAIN_IN_FIRST = mainIn("first");
    private static final String MAIN_IN_SECOND = mainIn("second");

    private final TestClient client;
    private final Tab tab;
    private final int typed;

    Questions(TestClient client, Tab tab) {
        this.client = client;
        this.tab = tab;
        typed = tab.lineOf("volatile");
    }

    Asked lenses() {
        return asked(
                client.server.getTextDocumentService().codeLens(new CodeLensParams(tab.id())),
                lenses -> lenses.stream()
                        .filter(lens -> !lens.getCommand().getTitle().startsWith("not in this trace"))
                        .map(lens -> line(lens.getRange().getStart()) + ":"
                                + lens.getCommand().getTitle().split(" ", -1)[1])
                        .collect(Collectors.joining(" ")),
                "3:#1 8:#2 14:#5 20:#6 26:×2 31:#3 37:#4 37:calls",
                "3:#3 8:no 14:#6 20:#7 26:×2 31:#4 37:#5 37:calls");
    }

    Asked hints() {
        Range all = new Range(new Position(0, 0), new Position(1000, 0));
        return asked(
                client.server.getTextDocumentService().inlayHint(new InlayHintParams(tab.id(), all)),
                hints -> hints.stream().map(hint -> line(hint.getPosition())).collect(Collectors.joining(" ")),
                "5 10 15 21 27 33 40",
                "5 15 21 27 33 40");
    }

    Asked hover() {
        return asked(
                client.server.getTextDocumentService().hover(new HoverParams(tab.id(), tab.positionOf("main"))),
                hover -> hover == null
                        ? ""
                        : numbers(hover.getContents().getRight().getValue()),
                MAIN_IN_FIRST,
                MAIN_IN_SECOND);
    }

    Asked details() {
        return asked(
                client.server.details(Map.of("uri", tab.uri, "line", tab.lineOf("main"))),
                items -> numbers(items.toString()),
                MAIN_IN_FIRST,
                MAIN_IN_SECOND);
    }

    Asked symbol() {
        return asked(
                client.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("post")),
                found -> numbers(found.toString()),
                "#1 #2 #3",
                "#3 #4");
    }

    private static <T> Asked asked(
            CompletableFuture<T> request, Function<T, String> gist, String first, String second) {
        return new Asked(request, request.thenApply(answer -> {
            String source =
                    Map.of(first, "first", second, "second", "", "empty").get(gist.apply(answer));
            if (source == null) {
                throw new AssertionError(
                        "'" + gist.apply(answer) + "' is neither '" + first + "' nor '" + second + "': " + answer);
            }
            return source;
        }));
    }

    private String line(Position position) {
        return Integer.toString(position.getLine() + 1 - typed);
    }

    private static String numbers(String text) {
        Set<String> found = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        ID_OR_ADDRESS.matcher(text).results().map(MatchResult::group).forEach(found::add);
        return String.join(" ", found).toLowerCase(Locale.ROOT);
    }

    private static String mainIn(String build) {
        List<String> sleds = TestData.lines("edits/" + build + ".yaml").stream()
                .filter(line -> line.contains("function-name: main,"))
                .toList();
        return numbers(sleds.toString().replace("id: ", "#"));
    }
}
