package dev.sledlens.snapshot;

import dev.sledlens.documents.ProbeLines;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.source.SourceOutline.Span;
import dev.sledlens.view.FileView;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where on its line a function or probe answers a hover. Everywhere else belongs to the language's own server. */
final class HoverSpans {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+");
    private static final Pattern MACRO = Pattern.compile("\\b[A-Z_][A-Z0-9_]*(?= *\\()");

    private HoverSpans() {}

    static @Nullable Span at(PlacedFunctions placed, int column, FileView view) {
        for (String name : placed.compiled().baseNames()) {
            Span span = view.outline().name(placed.line(), name);
            // An implicit constructor or destructor has only the name of its class.
            span = span != null ? span : word(placed.line(), view.text().line(placed.line()), name.replace("~", ""));
            if (span != null && holds(span, column)) {
                return span;
            }
        }
        return null;
    }

    /** From the macro that fires a probe to the probe's name, which may be part of the macro's. */
    static @Nullable Span at(PlacedProbe placed, int column, FileView view) {
        String line = view.text().line(placed.line());
        boolean named = false;
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            ProbeSite site = placed.sites().get(0);
            int start = !ProbeLines.spells(word.group(), site.name())
                    ? -1
                    : site.isTracepoint() ? word.start() : macroBefore(line, word.start());
            named |= start >= 0;
            if (start >= 0 && holds(new Span(placed.line(), start, word.end()), column)) {
                return new Span(placed.line(), start, word.end());
            }
        }
        if (named) {
            return null;
        }
        Matcher macro = MACRO.matcher(line);
        Span span = macro.find()
                ? new Span(placed.line(), macro.start(), macro.end())
                : new Span(placed.line(), line.length() - line.stripLeading().length(), line.length());
        return holds(span, column) ? span : null;
    }

    private static int macroBefore(String line, int column) {
        int start = -1;
        for (Matcher macro = MACRO.matcher(line); macro.find() && macro.start() <= column; ) {
            start = macro.start();
        }
        return start;
    }

    private static @Nullable Span word(int number, String line, String wanted) {
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            if (word.group().equals(wanted)) {
                return new Span(number, word.start(), word.end());
            }
        }
        return null;
    }

    private static boolean holds(Span span, int column) {
        return column >= span.start() && column < span.end();
    }
}
