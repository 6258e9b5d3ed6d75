package dev.sledlens.source;

import static dev.sledlens.source.Tokens.MAX_LOOKAHEAD;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.SCOPE;
import static dev.sledlens.source.Tokens.WORD;

/** Finds the start and the end of a declaration's head: all that precedes its body, template header included. */
final class DeclarationHeads {
    private DeclarationHeads() {}

    /** The first token of the declaration that this one is part of. */
    static int first(Tokens tokens, int token) {
        int first = token;
        // An empty line keeps what is being typed above a function from becoming part of it.
        for (int steps = 0; steps < MAX_LOOKAHEAD && !followsEmptyLine(tokens, first); steps++) {
            int before = tokens.previous(first);
            // "template" starts the head, except in a template template parameter or as a disambiguator.
            if (tokens.is(first, "template") && !tokens.isAny(before, "<,>sa.") && !tokens.is(before, "export")) {
                break;
            }
            if (tokens.isAny(before, ")]") || (tokens.kind(before) == '}' && isInsideHead(tokens, before))) {
                before = tokens.partner(before);
            } else if (tokens.isAny(before, ";{}([:") || tokens.kind(before - 1) == '@') {
                break;
            }
            if (before == NONE) {
                break;
            }
            first = before;
        }
        return first;
    }

    private static boolean followsEmptyLine(Tokens tokens, int token) {
        return tokens.hasFlag(token, Tokens.AFTER_EMPTY_LINE)
                || tokens.hasFlag(tokens.directives.beforeOtherBranches(token), Tokens.AFTER_EMPTY_LINE);
    }

    /** The opening brace or the semicolon that ends a head, or NONE. */
    static int end(Tokens tokens, int from) {
        for (int token = from, steps = 0; steps < MAX_LOOKAHEAD && !tokens.isAny(token, ")]}e"); steps++) {
            if (tokens.kind(token) == ';'
                    || (tokens.kind(token) == '{' && !isInsideHead(tokens, tokens.partner(token)))) {
                return token;
            }
            token = tokens.after(token);
        }
        return NONE;
    }

    /** Moves the start of a definition's name back over the scopes that are written before it. */
    static void qualify(SourceDefinition definition) {
        Tokens tokens = definition.tokens;
        for (int steps = 0; steps < MAX_LOOKAHEAD && tokens.kind(definition.qualifiedFirst - 1) == SCOPE; steps++) {
            int scope = definition.qualifiedFirst - 2;
            if (tokens.kind(scope) == '>') {
                scope = tokens.openingAngle(scope) - 1;
            }
            if (tokens.kind(scope) != WORD || Keywords.isKeyword(tokens.text(scope))) {
                definition.qualifiedFirst--;
                return;
            }
            definition.qualifiedFirst = scope;
            definition.qualifier = tokens.text(scope) + "::" + definition.qualifier;
        }
    }

    /** Whether a closing brace is that of a template argument or of a requires-expression. */
    private static boolean isInsideHead(Tokens tokens, int close) {
        int open = tokens.partner(close);
        if (open == NONE) {
            return false;
        }
        if (tokens.kind(open - 1) != ')') {
            return tokens.is(open - 1, "requires") || tokens.kind(close + 1) == '>';
        }
        // In "f() requires (A && B) {" the brace opens the body.
        int keyword = tokens.partner(open - 1) - 1;
        return tokens.is(keyword, "requires") && (tokens.is(keyword - 1, "requires") || isOperand(tokens, keyword));
    }

    /** Whether a token follows a logical operator. The && of "f() const && requires" is a reference qualifier. */
    private static boolean isOperand(Tokens tokens, int token) {
        return tokens.isAny(token - 1, "&|")
                && tokens.isAny(token - 2, "&|")
                && tokens.kind(token - 3) != ')'
                && !tokens.is(token - 3, "const");
    }
}
