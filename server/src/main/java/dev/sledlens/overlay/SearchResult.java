package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.FoundFunction;
import dev.sledlens.view.Location;
import dev.sledlens.view.SearchView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A row of the search for symbols. Its name holds the query, since editors filter the results by it once more. */
public record SearchResult(String name, String container, boolean isProbe, Location location) {
    private static final int MAX_NAME = 500;

    public static List<SearchResult> of(SearchView search) {
        String prefix =
                switch (search.kind()) {
                    case NAME -> "";
                    case ID -> (search.query().startsWith("#") ? "" : "#") + search.query() + " ";
                    case ADDRESS -> (search.query().matches("0[xX].*") ? "" : "0x") + search.query() + " ";
                };
        List<SearchResult> results = new ArrayList<>();
        for (SearchView.Part part : search.parts()) {
            BinaryInfo binary = part.binary();
            for (SearchView.FoundProbe probe : part.probes()) {
                String name = probe.site().fullName();
                results.add(of(
                        prefix + name,
                        Lenses.noun(probe.site()) + DOT + binary.name(),
                        true,
                        binary,
                        probe.location()));
            }
            for (FoundFunction found : part.functions()) {
                Present present = found.function().instrumentation();
                String container = MechanismWording.of(present.mechanism()).label(present)
                        + DOT
                        + binary.name()
                        + (part.assumedObject().isPresent()
                                ? ", if that is library " + part.assumedObject().getAsInt()
                                : "");
                results.add(of(prefix + label(found.name(), search), container, false, binary, found.location()));
            }
        }
        if (search.hasMore()) {
            // On a real row, since a client takes every row for a symbol that it can jump to.
            SearchResult last = results.remove(results.size() - 1);
            String note = "more than " + (results.size() + 1) + " match; type more of the name";
            results.add(new SearchResult(last.name, last.container + DOT + note, last.isProbe, last.location));
        }
        return results;
    }

    /** A client hides a row that lacks what was typed, so a name stays whole if it matched in the part to be cut. */
    private static String label(FunctionName name, SearchView search) {
        String label = name.forLabel();
        boolean showsMatch =
                label.toLowerCase(Locale.ROOT).contains(search.query().toLowerCase(Locale.ROOT));
        return showsMatch || search.kind() != SearchView.Kind.NAME ? label : name.orUnnamed();
    }

    private static SearchResult of(
            String name, String container, boolean isProbe, BinaryInfo binary, @Nullable Location location) {
        return new SearchResult(
                Escapes.plain(Escapes.clipped(name, MAX_NAME)),
                Escapes.plain(
                        location == null ? container + DOT + "no source line" : container + Item.goneNote(location)),
                isProbe,
                location == null ? new Location(binary.path(), 0) : location);
    }
}
