package dev.sledlens.source;

import static dev.sledlens.source.Tokens.ARROW;
import static dev.sledlens.source.Tokens.MAX_LOOKAHEAD;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.WORD;

/** Reads what stands between the parameters of a C or C++ function and its body. */
final class DeclaratorSuffix {
    private final Tokens tokens;

    DeclaratorSuffix(Tokens tokens) {
        this.tokens = tokens;
    }

    /**
     * The "{", ";" or "=" that follows, or NONE if these are no function's parameters.
     *
     * @param wrapped whether the name stands in parentheses, as when a pointer to a function is returned
     * @param takesAnnotations false for what may itself be an annotation of the next function
     */
    int end(int parameters, boolean wrapped, boolean takesAnnotations) {
        int token = tokens.after(parameters);
        while (wrapped && tokens.isAny(token, "()[")) {
            token = tokens.after(token);
        }
        int oldStyleBody = oldStyleBody(parameters, token);
        if (oldStyleBody != NONE) {
            return oldStyleBody;
        }
        for (int steps = 0; steps < MAX_LOOKAHEAD; steps++) {
            char kind = tokens.kind(token);
            if (kind == '{' || kind == ';' || kind == '=') {
                return token;
            } else if (kind == ':') {
                return afterInitializers(token);
            } else if (kind == ARROW || tokens.is(token, "requires")) {
                return afterTypeOrConstraint(token);
            } else if (kind == '&' || tokens.pastAttributes(token) > token) {
                token = tokens.after(token);
            } else if (kind == WORD && isQualifier(token, takesAnnotations)) {
                token = tokens.kind(token + 1) == '(' ? tokens.after(token + 1) : tokens.next(token);
            } else {
                break;
            }
        }
        return NONE;
    }

    private boolean isQualifier(int token, boolean takesAnnotations) {
        String word = tokens.text(token);
        if (Keywords.QUALIFIERS.contains(word)) {
            return true;
        }
        if (tokens.hasFlag(token, Tokens.AFTER_EMPTY_LINE) || Keywords.isKeyword(word)) {
            return false;
        }
        return tokens.kind(token + 1) == '('
                ? takesAnnotations && Keywords.isAnnotation(word)
                : Keywords.isAnnotation(word) || (takesAnnotations && !tokens.hasFlag(token, Tokens.AFTER_LINE_END));
    }

    private int afterTypeOrConstraint(int from) {
        int end = DeclarationHeads.end(tokens, from);
        for (int token = from; token < end; token = tokens.after(token)) {
            if (tokens.kind(token) == ':') {
                return afterInitializers(token);
            }
            if (tokens.kind(token) == '=' && tokens.is(token + 1, "default")) {
                return token;
            }
        }
        return end;
    }

    /** A brace after a name belongs to an initializer: "a{1}, b(2) {". */
    private int afterInitializers(int colon) {
        int token = tokens.next(colon);
        for (int steps = 0; steps < 10 * MAX_LOOKAHEAD && tokens.isAny(token, "ws<>,.(*&0{"); steps++) {
            boolean afterName = tokens.isAny(tokens.previous(token), "w>");
            if (tokens.kind(token) == '{' && (!afterName || !tokens.isAny(tokens.after(token), ",{."))) {
                return token;
            }
            token = tokens.after(token);
        }
        return NONE;
    }

    /** The body in "int add(a, b) int a, b; {". */
    private int oldStyleBody(int parameters, int from) {
        if (tokens.kind(from) != WORD || tokens.kind(parameters + 1) != WORD || !tokens.isAny(parameters + 2, ",)")) {
            return NONE;
        }
        String firstName = tokens.text(parameters + 1);
        boolean declared = false;
        for (int token = from; token - from < MAX_LOOKAHEAD && !tokens.isAny(token, "=}e"); token++) {
            if (tokens.kind(token) == '{') {
                return declared && tokens.kind(token - 1) == ';' ? token : NONE;
            }
            if (tokens.kind(token) == ')' && tokens.kind(token + 1) == WORD) {
                return NONE;
            }
            declared |= tokens.is(token, firstName);
        }
        return NONE;
    }
}
