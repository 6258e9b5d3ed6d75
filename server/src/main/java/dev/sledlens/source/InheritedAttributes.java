package dev.sledlens.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notices when a function's attributes change although its own text does not: on a prototype, or inside a macro. */
final class InheritedAttributes {
    private final ParsedText compiled;
    private final ParsedText current;
    private final boolean sameMacros;

    InheritedAttributes(ParsedText compiled, ParsedText current) {
        this.compiled = compiled;
        this.current = current;
        sameMacros = compiled.macros.isSameAs(current.macros);
    }

    boolean differ(SourceDefinition old, SourceDefinition now) {
        if (old.isScope() || (sameMacros && compiled.prototypes(old.name).equals(current.prototypes(now.name)))) {
            return false;
        }
        return !attributes(old, compiled, List.of(), compiled.macros)
                .equals(attributes(now, current, List.of(), current.macros));
    }

    /** Those of a definition and of its prototypes, in its own text and in some headers. */
    static Set<String> attributes(SourceDefinition function, ParsedText text, List<ParsedText> headers, Macros macros) {
        Set<String> attributes = new HashSet<>();
        addAttributes(function, macros, attributes);
        if (function.kind == SourceDefinition.Kind.FUNCTION || function.kind == SourceDefinition.Kind.METHOD) {
            List<SourceDefinition> prototypes = new ArrayList<>(Prototypes.of(function, text));
            headers.forEach(header -> prototypes.addAll(Prototypes.inHeader(function, header)));
            prototypes.forEach(prototype -> addAttributes(prototype, macros, attributes));
        }
        return attributes;
    }

    /** Adds each attribute list of a declaration's head, and each macro there together with its definitions. */
    private static void addAttributes(SourceDefinition declaration, Macros macros, Set<String> attributes) {
        Tokens tokens = declaration.tokens;
        int end = declaration.body + (declaration.body == declaration.nameLast ? 1 : 0);
        for (int token = declaration.first; token < end; token++) {
            String word = tokens.text(token);
            if (token == declaration.parameters) {
                token = Math.max(token, tokens.partner(token));
            } else if (tokens.kind(token) == '[' && tokens.kind(token + 1) == '[') {
                attributes.add(tokens.join(token, tokens.partner(token)));
            } else if (tokens.kind(token) == Tokens.WORD) {
                String definitions = macros.definitionsBehind(word);
                if (!definitions.isEmpty() || Keywords.isAnnotation(word)) {
                    int last = token + 1 == declaration.parameters || tokens.kind(token + 1) != '('
                            ? token
                            : tokens.partner(token + 1);
                    attributes.add(tokens.join(token, last + 1) + definitions);
                }
            }
        }
    }
}
