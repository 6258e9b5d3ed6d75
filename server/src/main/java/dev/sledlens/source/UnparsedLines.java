package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

/**
 * Guesses from the tokens alone for a line on which the compiler records a function and the parser found none, as
 * where a macro expands to one. Lines are those of the tree's segment.
 */
final class UnparsedLines {
    private final DefinitionTree tree;
    private final Tokens tokens;

    UnparsedLines(DefinitionTree tree) {
        this.tree = tree;
        tokens = tree.tokens;
    }

    /** The first word of a line in a Rust attribute, where the functions that "derive" writes are recorded. */
    int attributeOn(int line) {
        int first = tokens.firstFrom(line);
        for (int hash = first; tokens.isOn(first, line) && hash >= 0 && first - hash < Tokens.MAX_LOOKAHEAD; hash--) {
            if (tokens.kind(hash) == '#' && tokens.kind(hash + 1) == '[') {
                return tokens.partner(hash + 1) > first ? Math.max(first, hash + 2) : NONE;
            }
        }
        return NONE;
    }

    /** A name among the arguments of a macro that began further up, or else a macro that this line uses. */
    int nameOn(int line, String baseName) {
        SourceDefinition around = tree.around(line);
        boolean inArguments = around.kind == SourceDefinition.Kind.MACRO && !around.defined;
        int first = tokens.firstFrom(line);
        int macro = NONE;
        for (int token = first; tokens.isOn(token, line); token++) {
            if (inArguments && tokens.is(token, baseName)) {
                return token;
            }
            boolean used = tokens.kind(token + 1) == '(' || (token == first && !tokens.isOn(token + 1, line));
            if (macro == NONE && used && Keywords.isMacro(tokens.text(token))) {
                macro = token;
            }
        }
        return macro == NONE && tokens.isOn(first, line) && isLoneWord(first, around, baseName) ? first : macro;
    }

    /** The last line of the brackets that a line opens, and of a body that follows them. */
    int endOfStatement(int line) {
        int lastLine = line;
        int token = tokens.firstFrom(line);
        while (tokens.isOn(token, lastLine) || opensBodyOf(lastLine, token)) {
            token = opensDeclarations(token) ? token : Math.max(token, tokens.partner(token));
            lastLine = tokens.line(token++);
        }
        return lastLine;
    }

    private boolean opensBodyOf(int line, int token) {
        return tokens.kind(token) == '{' && tokens.isOn(token - 1, line) && !tokens.isAny(token - 1, ";}");
    }

    private boolean opensDeclarations(int token) {
        if (tokens.kind(token) != '{') {
            return false;
        }
        SourceDefinition around = tree.file.innermostAt(token);
        return tokens.opensLinkageBlock(token)
                || (around.kind == SourceDefinition.Kind.NAMESPACE && around.body == token);
    }

    /** Among declarations, a word with a line to itself is a macro, unless it is the type that the function returns. */
    private boolean isLoneWord(int token, SourceDefinition around, String baseName) {
        int next = tokens.kind(token + 1) == ';' ? token + 2 : token + 1;
        return tokens.kind(token) == Tokens.WORD
                && !Keywords.isKeyword(tokens.text(token))
                && !tokens.isOn(next, tokens.line(token))
                && (!around.holdsStatements() || (token < around.nameFirst && !BaseNames.isNamed(around, baseName)));
    }
}
