package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.TracedSymbol;
import dev.sledlens.source.Language;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.PlacedFunctions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The title of the one lens that a line has for a binary's functions, whatever mechanisms that has. */
final class FunctionTitle {
    private static final String BETWEEN_MECHANISMS = " | ";
    private static final int MAX_SYMBOLS = 3;
    private static final int MAX_SYMBOL_LENGTH = 48;

    private FunctionTitle() {}

    /** {@code mechanisms} has the line's functions once for each. {@code written} is the source that names them. */
    static String of(List<PlacedFunctions> mechanisms, String written, Language language, boolean withId) {
        StringJoiner title = new StringJoiner(BETWEEN_MECHANISMS);
        List<PlacedFunctions> withSites = new ArrayList<>();
        Map<String, StringJoiner> namesByReason = new LinkedHashMap<>();
        for (PlacedFunctions placed : mechanisms) {
            if (placed.hasSites()) {
                withSites.add(placed);
            } else {
                MechanismWording wording = wording(placed);
                String reason =
                        wording.noSites() + DOT + Reason.of(placed, language).summary();
                namesByReason
                        .computeIfAbsent(reason, unused -> new StringJoiner(", "))
                        .add(wording.name());
            }
        }
        for (int i = 0; i < withSites.size(); i++) {
            title.add(sites(withSites.get(i), withId)
                    + (i == withSites.size() - 1 ? symbolsAndCopies(withSites, written) : ""));
        }
        namesByReason.forEach((reason, names) -> title.add(names + ": " + reason));
        return title.toString();
    }

    private static String sites(PlacedFunctions placed, boolean withId) {
        MechanismWording wording = wording(placed);
        List<Present> functions = new ArrayList<>();
        Set<String> sourceFunctions = new HashSet<>();
        for (CompiledFunction<Present> function : placed.compiled().instrumented()) {
            functions.add(function.instrumentation());
            TracedSymbol symbol = function.instrumentation().symbol();
            if (symbol != null) {
                sourceFunctions.add(LinkageNames.withoutSuffix(symbol.name()));
            }
        }
        // The clones of a function count as one, unless each has an ID of its own.
        int count = sourceFunctions.isEmpty() ? functions.size() : sourceFunctions.size();
        int without = placed.toExplain().size();
        String counts = wording.counts(functions);
        return (count > 1 ? wording.name() + " ×" + count : withId ? wording.label(functions.get(0)) : wording.name())
                + (counts.isEmpty() ? "" : DOT + counts)
                + (without > 0 ? DOT + count + " of " + (count + without) + " instances" : "");
    }

    /** What the mechanisms without IDs have in common: under which names the code goes, and which calls bypass it. */
    private static String symbolsAndCopies(List<PlacedFunctions> mechanisms, String written) {
        Set<String> symbols = new LinkedHashSet<>();
        boolean renamed = false;
        int holders = 0;
        for (PlacedFunctions placed : mechanisms) {
            for (TracedSymbol symbol : placed.compiled().symbols()) {
                symbols.add(symbol.name());
                // A macro may make up the name of the function that it defines.
                boolean isWritten = symbol.name().equals(placed.baseName()) && written.contains(symbol.name());
                renamed |= symbol.isClone() || !(isWritten || LinkageNames.isMangled(symbol.name()));
            }
            holders = Math.max(holders, placed.compiled().alsoInlinedInto().size());
        }
        return (renamed ? DOT + "as " + list(symbols) : "")
                + (holders > 0 ? DOT + "also inlined into " + Words.count(holders, "function") : "");
    }

    private static String list(Set<String> symbols) {
        return symbols.stream()
                        .limit(MAX_SYMBOLS)
                        .map(symbol -> Escapes.plain(shortened(symbol)))
                        .collect(Collectors.joining(", "))
                + (symbols.size() > MAX_SYMBOLS ? " and " + (symbols.size() - MAX_SYMBOLS) + " more" : "");
    }

    /** A long symbol keeps its suffix, which is what tells a clone. */
    private static String shortened(String symbol) {
        String name = LinkageNames.withoutSuffix(symbol);
        return Escapes.clipped(name, MAX_SYMBOL_LENGTH)
                + Escapes.clipped(symbol.substring(name.length()), MAX_SYMBOL_LENGTH);
    }

    private static MechanismWording wording(PlacedFunctions placed) {
        return MechanismWording.of(placed.compiled().mechanism());
    }
}
