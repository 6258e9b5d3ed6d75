package dev.sledlens.source;

import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds the declarations that a definition inherits attributes from. */
final class Prototypes {
    private Prototypes() {}

    /** The earlier declarations of this very function, the latest first. */
    static List<SourceDefinition> of(SourceDefinition function, ParsedText text) {
        return among(
                text.prototypes(function.name).stream()
                        .filter(prototype -> precedes(prototype, function, text))
                        .toList(),
                function);
    }

    /** Its declarations in another text. */
    static List<SourceDefinition> inHeader(SourceDefinition function, ParsedText header) {
        return among(header.prototypes(function.name), function);
    }

    private static List<SourceDefinition> among(List<SourceDefinition> prototypes, SourceDefinition function) {
        List<SourceDefinition> sameName = new ArrayList<>();
        List<SourceDefinition> same = new ArrayList<>();
        for (SourceDefinition prototype : prototypes) {
            if (isSameName(prototype, function)) {
                sameName.add(prototype);
                if (overloadKey(prototype).equals(overloadKey(function))) {
                    same.add(0, prototype);
                }
            }
        }
        // A member that is defined outside its class has been declared in it, however the types are spelt.
        boolean onlyCandidate = sameName.size() == 1 && function.kind == Kind.FUNCTION && !function.qualifier.isEmpty();
        return onlyCandidate ? sameName : same;
    }

    private static boolean precedes(SourceDefinition prototype, SourceDefinition function, ParsedText text) {
        int linesBelow = text.line(function) - text.line(prototype);
        return linesBelow > 0 || (linesBelow == 0 && prototype.nameFirst < function.nameFirst);
    }

    private static boolean isSameName(SourceDefinition prototype, SourceDefinition function) {
        String declared = fullName(prototype);
        String defined = fullName(function);
        // The rest of a qualified name may come from a using-directive.
        return declared.equals(defined) || (!function.qualifier.isEmpty() && declared.endsWith("::" + defined));
    }

    private static String fullName(SourceDefinition definition) {
        String name = definition.qualifier + definition.name;
        return definition.parent != null && definition.parent.isScope()
                ? fullName(definition.parent) + "::" + name
                : name;
    }

    /** The part of a signature that tells overloads apart: the parameters' types and the qualifiers, or a method's selector. */
    private static String overloadKey(SourceDefinition function) {
        Tokens tokens = function.tokens;
        StringBuilder overloadKey = new StringBuilder();
        if (function.kind == Kind.METHOD) {
            for (int token = function.nameFirst; token < function.body; token = tokens.after(token)) {
                overloadKey.append(tokens.kind(token + 1) == ':' ? tokens.text(token) + ":" : "");
            }
            return overloadKey.toString();
        }
        int close = tokens.partner(function.parameters);
        for (int token = function.parameters + 1; token < close; token++) {
            if (tokens.kind(token) == '=') {
                token = endOfDefault(tokens, token, close) - 1;
            } else if (!isParameterName(tokens, token)
                    && !(tokens.is(token, "void") && close == function.parameters + 2)) {
                overloadKey.append(tokens.text(token)).append(' ');
            }
        }
        for (int token = close + 1; tokens.is(token, "const") || tokens.kind(token) == '&'; token++) {
            overloadKey.append(')').append(tokens.text(token));
        }
        return overloadKey.toString();
    }

    private static int endOfDefault(Tokens tokens, int equals, int close) {
        int token = equals;
        while (token < close && tokens.kind(token) != ',') {
            token = tokens.kind(token) == '<' ? Math.max(token + 1, tokens.afterAngles(token)) : tokens.after(token);
        }
        return token;
    }

    private static boolean isParameterName(Tokens tokens, int token) {
        if (tokens.kind(token) != WORD || !tokens.isAny(token + 1, ",)=[") || Keywords.isKeyword(tokens.text(token))) {
            return false;
        }
        int type = token - 1;
        while (Keywords.TYPE_PREFIXES.contains(tokens.text(type))) {
            type--;
        }
        return tokens.isAny(type, "w*&>.");
    }
}
