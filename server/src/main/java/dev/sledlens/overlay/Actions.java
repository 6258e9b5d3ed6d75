package dev.sledlens.overlay;

import dev.sledlens.program.Bare;
import dev.sledlens.program.Names;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.text.Escapes;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be done about the function at a line.
 *
 * @param listTitle the title for {@code listLines}
 * @param listLines its lines for an attribute list; empty if it can have none
 */
public record Actions(List<Rewrite> rewrites, String listTitle, String listLines) {
    private static final int MAX_LIST_LINES = 100;
    private static final Actions NONE = new Actions(List.of(), "", "");

    /** {@code isFix} says that it gives sleds to a function that has none. */
    public record Rewrite(String title, boolean isFix, List<Attributes.Edit> edits) {}

    static Actions at(FileView view, int line) {
        if (view.functions().isEmpty() || view.language() == Language.RUST) {
            return NONE;
        }
        FunctionMark mark = innermost(view, line);
        SourceOutline.Function written = view.outline().functionAt(line);
        if (written != null && (mark == null || (mark.line() < written.line() && mark.line() != line))) {
            // It is new, or the optimizer left no trace of it.
            return new Actions(rewrites(view, written.line(), written.name(), false, true), "", "");
        }
        if (mark == null) {
            return NONE;
        }
        boolean inlined = mark.sites().bare().stream().anyMatch(function -> function.holders().length > 0);
        boolean wanting = !Marks.hasSleds(mark)
                && mark.sites().bare().stream().anyMatch(function -> function.fate() != Bare.Fate.DROPPED);
        int count = mark.sites().instances().size() + mark.sites().bare().size();
        String title = count > MAX_LIST_LINES
                ? "Get the XRay attribute-list lines of the first " + MAX_LIST_LINES + " instances of "
                : "Get the XRay attribute-list line of ";
        return new Actions(
                rewrites(view, mark.line(), mark.baseName(), wanting, inlined),
                title + shown(mark.baseName()),
                listLines(mark));
    }

    private static List<Rewrite> rewrites(FileView view, int line, String name, boolean wanting, boolean inlined) {
        List<Rewrite> rewrites = new ArrayList<>();
        for (Attributes.Mode mode : Attributes.Mode.values()) {
            boolean always = mode == Attributes.Mode.ALWAYS;
            List<Attributes.Edit> edits =
                    Attributes.instrument(view.text(), view.language(), line, name, mode, always && inlined);
            if (!edits.isEmpty()) {
                String title = (always ? "Always" : "Never") + " instrument " + shown(name) + " with XRay";
                rewrites.add(new Rewrite(
                        always && inlined ? title + ", and keep it from being inlined" : title,
                        always && wanting,
                        edits));
            }
        }
        return rewrites;
    }

    private static String shown(String name) {
        return Escapes.plain(Escapes.clipped(name, 60));
    }

    private static @Nullable FunctionMark innermost(FileView view, int line) {
        FunctionMark found = null;
        for (FunctionMark mark : view.functions()) {
            if (mark.line() == line) {
                return mark;
            }
            SourceOutline.Extent extent = view.outline().extent(mark.line(), mark.baseName());
            if (extent.firstLine() <= line && line <= extent.lastLine()) {
                found = mark;
            }
        }
        return found;
    }

    /** The list is matched before the optimizer adds suffixes such as ".cold" to a name. */
    private static String listLines(FunctionMark mark) {
        Names names = mark.binary().program().names();
        Stream<List<String>> all = Stream.concat(
                mark.sites().instances().stream().map(names::symbolsOf),
                mark.sites().bare().stream().map(names::symbolsOf));
        return all.limit(MAX_LIST_LINES)
                .flatMap(List::stream)
                .map(symbol -> "fun:" + pattern(Escapes.plain(symbol.replaceFirst("\\..*", ""))))
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    /** Entries are globs, and clang matches an Objective-C method with one more byte before its "-[" or "+[". */
    private static String pattern(String symbol) {
        String escaped = symbol.replaceAll("[\\[\\]{}*?\\\\]", "\\\\$0");
        return symbol.startsWith("[", 1) ? "?" + escaped : escaped;
    }
}
