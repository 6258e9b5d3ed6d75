package dev.sledlens.source;

import dev.sledlens.source.SourceDefinition.Kind;

/** What an old and a new definition of one name are compared by, from the strongest evidence to the weakest. */
enum MatchCriterion {
    TEXT,
    /** Tells equal copies apart. */
    TEXT_AND_NEIGHBOURS,
    SIGNATURE_AND_CONDITION,
    SIGNATURE,
    BODY;

    private static final int NEARBY_TOKENS = 24;

    boolean meansUnedited() {
        return this == TEXT || this == TEXT_AND_NEIGHBOURS;
    }

    /** A string that is equal for definitions that match by this criterion. */
    String of(SourceDefinition definition, ParsedText text) {
        if (this == TEXT) {
            return condition(definition) + text(definition);
        } else if (this == TEXT_AND_NEIGHBOURS) {
            return TEXT.of(definition, text) + neighbours(definition, text);
        } else if (this == SIGNATURE_AND_CONDITION) {
            return condition(definition) + signature(definition);
        }
        return this == SIGNATURE ? signature(definition) : definition.tokens.join(definition.body, definition.last + 1);
    }

    private static String condition(SourceDefinition definition) {
        return definition.tokens.directives.condition(definition.nameFirst) + " ";
    }

    private static String text(SourceDefinition definition) {
        Tokens tokens = definition.tokens;
        if (definition.kind == Kind.TYPE) {
            return withoutFunctions(definition);
        }
        String text = tokens.source.text().substring(tokens.start(definition.first), tokens.end(definition.last));
        String withLf =
                text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
        return definition.isAnonymous() ? signature(definition) + withLf : withLf;
    }

    /** A class without its member functions: only its bases and fields decide what its implicit members do. */
    private static String withoutFunctions(SourceDefinition type) {
        StringBuilder text = new StringBuilder();
        int from = type.first;
        for (SourceDefinition member : type.children) {
            if (member.kind == Kind.FUNCTION) {
                text.append(type.tokens.join(from, member.first));
                from = member.last + 1;
            }
        }
        return text.append(type.tokens.join(from, type.last + 1)).toString();
    }

    private static String signature(SourceDefinition definition) {
        Tokens tokens = definition.tokens;
        if (!definition.isAnonymous()) {
            return tokens.join(definition.qualifiedFirst, definition.defined ? definition.body : definition.last);
        }
        // A lambda has no name, so use the tokens before it on its line: "auto less =".
        int from = Math.max(definition.first - 1, 0);
        while (from > 0 && definition.first - from < NEARBY_TOKENS && !tokens.hasFlag(from, Tokens.AFTER_LINE_END)) {
            from--;
        }
        return tokens.isAny(definition.first - 1, ";{}") ? "" : tokens.join(from, definition.first);
    }

    private static String neighbours(SourceDefinition definition, ParsedText text) {
        SourceDefinition owner = definition.owner();
        if (definition.isAnonymous() && owner.kind != Kind.FILE) {
            while (owner.owner().kind != Kind.FILE) {
                owner = owner.owner();
            }
            return definition.tokens.join(
                    Math.max(definition.first - NEARBY_TOKENS, owner.first),
                    Math.min(definition.last + NEARBY_TOKENS, owner.last) + 1);
        }
        SourceDefinition before = text.neighbour(definition, -1);
        SourceDefinition after = text.neighbour(definition, 1);
        return (before == null ? "" : signature(before)) + "\n" + (after == null ? "" : signature(after));
    }
}
