package dev.sledlens.overlay;

import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.TracedSymbol;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.AbsenceDetail;
import dev.sledlens.view.AttachDetail;
import dev.sledlens.view.PlacedFunctions;
import java.util.ArrayList;
import java.util.List;

/** The end of a function's hover where tracers name symbols: which ones, what they miss, and the commands. */
final class AttachHover {
    private static final int MAX_NAMES = 200;
    private static final int MAX_HOLDER_NAME = 100;

    private AttachHover() {}

    static void write(Markdown page, AttachDetail attach, PlacedFunctions placed) {
        LineFunctions compiled = placed.compiled();
        if (placed.hasSites()) {
            writeSymbols(page, attach.symbols());
            writeHolders(page, attach.holders(), compiled.alsoInlinedInto().size(), "Also inlined into ");
        } else {
            writeHolders(
                    page,
                    attach.holders(),
                    LineFunctions.absenceOf(placed.toExplain()).inlinedInto().size(),
                    "Inlined into ");
        }
        boolean cut = attach.symbols().size() > AttachDetail.MAX_COMMAND_SYMBOLS;
        page.commands(
                "Attach"
                        + (cut
                                ? " to the first " + AttachDetail.MAX_COMMAND_SYMBOLS
                                : placed.hasSites() ? "" : " to them")
                        + " with",
                attach.commands());
    }

    private static void writeSymbols(Markdown page, List<TracedSymbol> symbols) {
        if (symbols.isEmpty()) {
            return;
        }
        List<String> names = symbols.stream()
                .limit(MAX_NAMES)
                .map(symbol -> Markdown.name(symbol.name()))
                .toList();
        List<String> lines = new ArrayList<>(
                List.of((symbols.size() == 1 ? "Symbol: " : "Symbols: ") + list(names, symbols.size())));
        if (hasSuffix(symbols, ".isra") || hasSuffix(symbols, ".constprop")) {
            lines.add("An `.isra` or `.constprop` clone may take other arguments than the source shows.");
        }
        if (hasSuffix(symbols, ".part")) {
            lines.add(
                    "A `.part` is the rest of the function after its first tests, and sees only calls that get there.");
        }
        page.paragraph(String.join(Markdown.BREAK, lines));
    }

    private static boolean hasSuffix(List<TracedSymbol> symbols, String suffix) {
        return symbols.stream().anyMatch(symbol -> symbol.name().contains(suffix));
    }

    private static void writeHolders(Markdown page, List<AbsenceDetail.Holder> holders, int total, String opening) {
        List<String> names = holders.stream()
                .map(holder -> Escapes.code(Escapes.clipped(holder.name().forLabel(), MAX_HOLDER_NAME))
                        + (holder.traced() == null ? " (no site)" : ""))
                .toList();
        if (!names.isEmpty()) {
            page.paragraph(opening + list(names, total) + ".");
        }
    }

    private static String list(List<String> first, int total) {
        return String.join(", ", first) + (total > first.size() ? " and " + (total - first.size()) + " more" : "");
    }
}
