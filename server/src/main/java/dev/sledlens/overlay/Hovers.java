package dev.sledlens.overlay;

import dev.sledlens.text.Escapes;
import dev.sledlens.view.CallsView;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.ProbeDetail;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The text of a hover. */
public final class Hovers {
    private static final int MAX_NAMES = 5;

    private Hovers() {}

    /** The whole hover. {@code uris} spells a file as the client does, for links. */
    public static String markdown(HoverView hover, @Nullable CallsView calls, Function<Path, String> uris) {
        Markdown page = new Markdown();
        for (HoverView.Part part : hover.functions()) {
            page.rule();
            new FunctionHover(page, part, hover.language()).write();
            if (calls != null && part.placed().equals(hover.traced())) {
                new CallsHover(calls, uris).addTo(page);
            }
        }
        for (ProbeDetail probe : hover.probes()) {
            page.rule();
            ProbeHover.write(page, probe);
        }
        if (!hover.others().isEmpty()) {
            page.rule();
            addOthers(hover, page);
        }
        if (hover.omitted() > 0) {
            page.more(hover.omitted());
        }
        return page.toString();
    }

    /** A row for each set of binaries that agree. */
    private static void addOthers(HoverView hover, Markdown page) {
        Map<String, List<String>> byTitle = new LinkedHashMap<>();
        for (PlacedFunctions placed : hover.others()) {
            byTitle.computeIfAbsent(
                            FunctionTitle.of(List.of(placed), placed.baseName(), hover.language(), true),
                            title -> new ArrayList<>())
                    .add(placed.binary().name());
        }
        List<List<String>> rows = byTitle.entrySet().stream()
                .limit(Markdown.rowsOf(byTitle.size()))
                .map(row -> List.of(someOf(row.getValue()), Escapes.prose(row.getKey())))
                .toList();
        page.table(List.of("Also in", "Lens"), rows, byTitle.size());
    }

    private static String someOf(List<String> binaries) {
        return binaries.stream().limit(MAX_NAMES).map(Escapes::codeInCell).collect(Collectors.joining(", "))
                + (binaries.size() > MAX_NAMES ? " and " + (binaries.size() - MAX_NAMES) + " more" : "");
    }
}
