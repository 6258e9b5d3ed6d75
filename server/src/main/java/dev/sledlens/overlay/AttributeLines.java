package dev.sledlens.overlay;

import dev.sledlens.model.LinkageNames;
import dev.sledlens.text.Escapes;

/** Writes the entries of a file for -fxray-attr-list. */
final class AttributeLines {
    private AttributeLines() {}

    /** Entries are globs, and are matched before the optimizer adds suffixes such as ".cold" to a name. */
    static String of(String linkageName) {
        String symbol = Escapes.plain(LinkageNames.withoutSuffix(linkageName));
        String escaped = symbol.replaceAll("[\\[\\]{}*?\\\\]", "\\\\$0");
        // clang matches an Objective-C method with one more byte before its "-[" or "+[".
        return "fun:" + (symbol.startsWith("[", 1) ? "?" + escaped : escaped);
    }
}
