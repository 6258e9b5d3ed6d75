package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.SiteKind;
import dev.sledlens.source.SourceText;
import dev.sledlens.view.PlacedSite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Marks the lines that hold exit, tail and event sites. */
public final class Hints {
    private Hints() {}

    /** In line order, one a line. */
    public static List<Hint> of(List<PlacedSite> sites, SourceText text) {
        Map<Integer, Map<SiteKind, Map<String, Integer>>> counts = new TreeMap<>();
        for (PlacedSite site : sites) {
            counts.computeIfAbsent(site.line(), line -> new EnumMap<>(SiteKind.class))
                    .computeIfAbsent(site.kind(), kind -> new HashMap<>())
                    .merge(site.mechanism() + " " + site.binary().path(), 1, Integer::sum);
        }
        List<Hint> hints = new ArrayList<>();
        counts.forEach((line, kinds) -> {
            List<String> labels = new ArrayList<>();
            kinds.forEach((kind, byBinary) -> {
                // Binaries and mechanisms mostly agree. Their sum would be true of none, so the largest is shown.
                int count = Collections.max(byBinary.values());
                labels.add(kind.label() + (count > 1 ? " ×" + count : ""));
            });
            hints.add(new Hint(line, text.line(line).length(), String.join(DOT, labels)));
        });
        return hints;
    }
}
