package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.SiteKind;
import dev.sledlens.source.SourceText;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.CallingLine;
import dev.sledlens.view.PlacedSite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Marks the lines that hold exit, tail and event sites, and those that make traced calls. */
public final class Hints {
    private Hints() {}

    /** In line order, one a line. */
    public static List<Hint> of(List<PlacedSite> sites, List<CallingLine> calls, SourceText text) {
        Map<Integer, Map<SiteKind, Map<String, Integer>>> counts = new TreeMap<>();
        for (PlacedSite site : sites) {
            counts.computeIfAbsent(site.line(), line -> new EnumMap<>(SiteKind.class))
                    .computeIfAbsent(site.kind(), kind -> new HashMap<>())
                    .merge(site.mechanism() + " " + site.binary().path(), 1, Integer::sum);
        }
        Map<Integer, List<String>> labels = new TreeMap<>();
        counts.forEach((line, kinds) -> {
            kinds.forEach((kind, byBinary) -> {
                // Binaries and mechanisms mostly agree. Their sum would be true of none, so the largest is shown.
                int count = Collections.max(byBinary.values());
                labels.computeIfAbsent(line, unused -> new ArrayList<>())
                        .add(kind.label() + (count > 1 ? " ×" + count : ""));
            });
        });
        for (CallingLine call : calls) {
            labels.computeIfAbsent(call.line(), unused -> new ArrayList<>())
                    .add(Escapes.plain(call.calleeBaseName()) + ": " + CallsText.of(call.calls(), call.doubts()));
        }
        List<Hint> hints = new ArrayList<>();
        labels.forEach((line, all) -> hints.add(new Hint(line, text.line(line).length(), String.join(DOT, all))));
        return hints;
    }
}
