package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.WORD;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An attribute in a declaration.
 *
 * @param spelling the token's text, or what it stands for if it is a macro
 */
record WrittenAttribute(int token, String name, String spelling) {
    /** The first of these attributes in the first declaration that has one. */
    static @Nullable WrittenAttribute find(List<SourceDefinition> declarations, Macros macros, String... names) {
        for (SourceDefinition declaration : declarations) {
            Tokens tokens = declaration.tokens;
            int bracketsEnd = NONE;
            for (int token = declaration.first; token < declaration.body; token++) {
                if (token == declaration.parameters || tokens.kind(token) == '{') {
                    token = Math.max(token, tokens.partner(token));
                } else if (token == declaration.nameFirst) {
                    token = declaration.nameLast;
                } else if (tokens.kind(token) == WORD) {
                    for (String name : names) {
                        String spelling = spelling(tokens.text(token), name, token < bracketsEnd, macros);
                        if (spelling != null) {
                            return new WrittenAttribute(token, name, spelling);
                        }
                    }
                } else if (tokens.isAny(token - 1, "([")) {
                    bracketsEnd = Math.max(bracketsEnd, tokens.partner(token));
                }
            }
        }
        return null;
    }

    private static @Nullable String spelling(String word, String name, boolean inAttributeList, Macros macros) {
        if (inAttributeList && (word.equals(name) || word.equals("__" + name + "__"))) {
            return word;
        }
        String replacement = macros.replacement(word);
        if (replacement != null) {
            return replacement.contains(name) ? replacement : null;
        }
        // A macro from a header that is named after the attribute.
        boolean namedAfterIt =
                name.startsWith("xray_") && Keywords.isMacro(word) && word.endsWith(name.toUpperCase(Locale.ROOT));
        return namedAfterIt ? "__attribute__((" + name + "))" : null;
    }

    /** The text that replaces the token to make it another attribute. */
    String renamedTo(String otherName) {
        return spelling.replace(name, otherName);
    }
}
