package dev.sledlens.source;

import static dev.sledlens.source.Tokens.ARROW;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.REACH;
import static dev.sledlens.source.Tokens.SCOPE;
import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.Definition.Kind;
import org.jspecify.annotations.Nullable;

/** C, C++ and Objective-C as one language, since a header's name does not tell them apart. */
final class CFamilySyntax implements Syntax {
    private final Tokens tokens;
    private final FunctionSyntax functions;
    private final ObjectiveCSyntax objectiveC;

    CFamilySyntax(Tokens tokens) {
        this.tokens = tokens;
        functions = new FunctionSyntax(tokens);
        objectiveC = new ObjectiveCSyntax(tokens);
    }

    @Override
    public @Nullable Definition at(int token, Definition parent, boolean inHead) {
        return switch (tokens.kind(token)) {
            case WORD -> inHead ? null : named(token, parent);
            case '[' -> lambda(token);
            case '^' -> objectiveC.block(token);
            case '@' -> objectiveC.container(token);
            case '-', '+' -> inHead ? null : objectiveC.method(token);
            default -> null;
        };
    }

    private @Nullable Definition named(int word, Definition parent) {
        if (tokens.isAny(word + 1, "w{[:")) {
            if (tokens.is(word, "namespace")) {
                return scope(Kind.NAMESPACE, word);
            }
            if (tokens.is(word, "struct") || tokens.is(word, "class") || tokens.is(word, "union")) {
                return scope(Kind.TYPE, word);
            }
        }
        return tokens.kind(word - 1) == '@' ? null : functions.at(word, parent);
    }

    private @Nullable Definition scope(Kind kind, int keyword) {
        int name = NONE;
        String arguments = "";
        int token = keyword + 1;
        for (int steps = 0; steps < REACH && !tokens.isAny(token, "{:"); steps++) {
            if (tokens.kind(token) == WORD && tokens.kind(token + 1) == '(') {
                String word = tokens.text(token);
                token = tokens.after(token + 1);
                boolean annotates = Words.SPECIFIERS.contains(word)
                        || (Words.isAnnotation(word) && (kind == Kind.NAMESPACE || tokens.kind(token) != '{'));
                if (!annotates) {
                    return null;
                }
            } else if (tokens.kind(token) == WORD) {
                if (tokens.is(token, "operator") || Words.TYPE_PREFIXES.contains(tokens.text(token))) {
                    return null;
                }
                boolean trailing = name != NONE
                        && (tokens.is(token, "final")
                                || (Words.isMacro(tokens.text(token)) && !Words.isMacro(tokens.text(name))));
                name = trailing ? name : token;
                token = tokens.next(token);
            } else if (tokens.kind(token) == '<' && tokens.afterAngles(token) != NONE) {
                arguments = tokens.join(token + 1, tokens.afterAngles(token) - 1);
                token = tokens.afterAngles(token);
            } else if (tokens.kind(token) == SCOPE || tokens.pastAttributes(token) > token) {
                token = tokens.after(token);
            } else {
                return null;
            }
        }
        int brace = Heads.end(tokens, token);
        if (tokens.kind(brace) != '{') {
            return null;
        }
        Definition scope = name == NONE
                ? new Definition(tokens, kind, "{}", keyword, keyword)
                : new Definition(tokens, kind, tokens.text(name), name, name);
        Heads.qualify(scope);
        scope.distinction = arguments;
        scope.first = kind == Kind.TYPE ? Heads.first(tokens, keyword) : keyword;
        return scope.withBody(brace);
    }

    private @Nullable Definition lambda(int open) {
        int close = tokens.partner(open);
        if (close == NONE || tokens.kind(open + 1) == '[' || !startsExpression(open)) {
            return null;
        }
        int token = tokens.kind(close + 1) == '<' ? tokens.afterAngles(close + 1) : close + 1;
        int parameters = NONE;
        for (int steps = 0; steps < REACH && tokens.isAny(token, "w([") && !tokens.is(token, "requires"); steps++) {
            if (parameters == NONE && tokens.kind(token) == '(' && tokens.kind(token - 1) != WORD) {
                parameters = token;
            }
            token = tokens.after(token);
        }
        if (tokens.kind(token) == ARROW || tokens.is(token, "requires")) {
            token = Heads.end(tokens, token);
        }
        if (tokens.kind(token) != '{') {
            return null;
        }
        Definition lambda = new Definition(tokens, Kind.LAMBDA, "[]", open, close);
        lambda.parameters = parameters;
        return lambda.withBody(token);
    }

    private boolean startsExpression(int token) {
        int before = tokens.previous(token);
        return switch (tokens.kind(before)) {
            case WORD -> Words.STATEMENTS.contains(tokens.text(before));
            // An operator if written twice, else part of a type.
            case '&', '>' -> tokens.kind(before - 1) == tokens.kind(before) && !tokens.is(before - 2, "auto");
            // A cast or a condition, unless it is "(*array)[3]".
            case ')' -> !tokens.isAny(tokens.partner(before) + 1, "*&");
            default ->
                !tokens.isAny(before, "]*0")
                        && !(tokens.kind(before) == '[' && tokens.kind(tokens.partner(token) + 1) == ']');
        };
    }
}
