package dev.sledlens.overlay;

import dev.sledlens.source.SourceOutline.Span;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import dev.sledlens.workspace.ProbeLines;
import dev.sledlens.workspace.ProbeMark;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where on its line a mark answers a hover. Everywhere else belongs to the language's own server. */
final class Spans {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+");
    private static final Pattern MACRO = Pattern.compile("\\b[A-Z_][A-Z0-9_]*(?= *\\()");

    private Spans() {}

    static @Nullable Span at(FunctionMark mark, int column, FileView view) {
        for (String name : mark.sites().baseNames()) {
            Span span = view.outline().name(mark.line(), name);
            // An implicit constructor or destructor has only the name of its class.
            span = span != null ? span : word(mark.line(), view.text().line(mark.line()), name.replace("~", ""));
            if (span != null && holds(span, column)) {
                return span;
            }
        }
        return null;
    }

    /** From the macro that fires a probe to the probe's name, which may be part of the macro's. */
    static @Nullable Span at(ProbeMark mark, int column, FileView view) {
        String line = view.text().line(mark.line());
        boolean named = false;
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            int start =
                    ProbeLines.spells(word.group(), mark.sites().get(0).name()) ? macroBefore(line, word.start()) : -1;
            named |= start >= 0;
            if (start >= 0 && holds(new Span(mark.line(), start, word.end()), column)) {
                return new Span(mark.line(), start, word.end());
            }
        }
        if (named) {
            return null;
        }
        Matcher macro = MACRO.matcher(line);
        Span span = macro.find()
                ? new Span(mark.line(), macro.start(), macro.end())
                : new Span(mark.line(), line.length() - line.stripLeading().length(), line.length());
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
