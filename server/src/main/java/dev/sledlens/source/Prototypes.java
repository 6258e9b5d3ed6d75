package dev.sledlens.source;

import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.Definition.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds the declarations that a definition inherits attributes from. */
final class Prototypes {
    private Prototypes() {}

    /** The earlier declarations of this very function, the latest first. */
    static List<Definition> of(Definition function, Definitions definitions) {
        List<Definition> namesakes = new ArrayList<>();
        List<Definition> same = new ArrayList<>();
        for (Definition prototype : definitions.prototypes(function.name)) {
            if (prototype.nameFirst < function.nameFirst && isSameName(prototype, function)) {
                namesakes.add(prototype);
                if (shape(prototype).equals(shape(function))) {
                    same.add(0, prototype);
                }
            }
        }
        // A member that is defined outside its class has been declared in it, however the types are spelt.
        boolean onlyCandidate =
                namesakes.size() == 1 && function.kind == Kind.FUNCTION && !function.qualifier.isEmpty();
        return onlyCandidate ? namesakes : same;
    }

    private static boolean isSameName(Definition prototype, Definition function) {
        String declared = fullName(prototype);
        String defined = fullName(function);
        // The rest of a qualified name may come from a using-directive.
        return declared.equals(defined) || (!function.qualifier.isEmpty() && declared.endsWith("::" + defined));
    }

    private static String fullName(Definition definition) {
        String name = definition.qualifier + definition.name;
        return definition.parent != null && definition.parent.isScope()
                ? fullName(definition.parent) + "::" + name
                : name;
    }

    /** What tells overloads apart: the parameters' types and the qualifiers, or a method's selector. */
    private static String shape(Definition function) {
        Tokens tokens = function.tokens;
        StringBuilder shape = new StringBuilder();
        if (function.kind == Kind.METHOD) {
            for (int token = function.nameFirst; token < function.body; token = tokens.after(token)) {
                shape.append(tokens.kind(token + 1) == ':' ? tokens.text(token) + ":" : "");
            }
            return shape.toString();
        }
        int close = tokens.partner(function.parameters);
        for (int token = function.parameters + 1; token < close; token++) {
            if (tokens.kind(token) == '=') {
                token = endOfDefault(tokens, token, close) - 1;
            } else if (!isParameterName(tokens, token)
                    && !(tokens.is(token, "void") && close == function.parameters + 2)) {
                shape.append(tokens.text(token)).append(' ');
            }
        }
        for (int token = close + 1; tokens.is(token, "const") || tokens.kind(token) == '&'; token++) {
            shape.append(')').append(tokens.text(token));
        }
        return shape.toString();
    }

    private static int endOfDefault(Tokens tokens, int equals, int close) {
        int token = equals;
        while (token < close && tokens.kind(token) != ',') {
            token = tokens.kind(token) == '<' ? Math.max(token + 1, tokens.afterAngles(token)) : tokens.after(token);
        }
        return token;
    }

    private static boolean isParameterName(Tokens tokens, int token) {
        if (tokens.kind(token) != WORD || !tokens.isAny(token + 1, ",)=[") || Words.isKeyword(tokens.text(token))) {
            return false;
        }
        int type = token - 1;
        while (Words.TYPE_PREFIXES.contains(tokens.text(type))) {
            type--;
        }
        return tokens.isAny(type, "w*&>.");
    }
}
