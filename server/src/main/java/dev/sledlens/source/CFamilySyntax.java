package dev.sledlens.source;

import static dev.sledlens.source.Tokens.ARROW;
import static dev.sledlens.source.Tokens.MAX_LOOKAHEAD;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.SCOPE;
import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.SourceDefinition.Kind;
import org.jspecify.annotations.Nullable;

/** C, C++ and Objective-C as one language, since a header's name does not tell them apart. */
final class CFamilySyntax implements DefinitionSyntax {
    private final Tokens tokens;
    private final FunctionSyntax functions;
    private final ObjectiveCSyntax objectiveC;

    CFamilySyntax(Tokens tokens) {
        this.tokens = tokens;
        functions = new FunctionSyntax(tokens);
        objectiveC = new ObjectiveCSyntax(tokens);
    }

    @Override
    public @Nullable SourceDefinition at(int token, SourceDefinition parent, boolean inHead) {
        return switch (tokens.kind(token)) {
            case WORD -> inHead ? null : named(token, parent);
            case '[' -> lambda(token);
            case '^' -> objectiveC.block(token);
            case '@' -> objectiveC.container(token);
            case '-', '+' -> inHead ? null : objectiveC.method(token);
            default -> null;
        };
    }

    private @Nullable SourceDefinition named(int word, SourceDefinition parent) {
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

    private @Nullable SourceDefinition scope(Kind kind, int keyword) {
        int name = NONE;
        String arguments = "";
        int token = keyword + 1;
        for (int steps = 0; steps < MAX_LOOKAHEAD && !tokens.isAny(token, "{:"); steps++) {
            if (tokens.kind(token) == WORD && tokens.kind(token + 1) == '(') {
                String word = tokens.text(token);
                token = tokens.after(token + 1);
                boolean annotates = Keywords.SPECIFIERS.contains(word)
                        || (Keywords.isAnnotation(word) && (kind == Kind.NAMESPACE || tokens.kind(token) != '{'));
                if (!annotates) {
                    return null;
                }
            } else if (tokens.kind(token) == WORD) {
                if (tokens.is(token, "operator") || Keywords.TYPE_PREFIXES.contains(tokens.text(token))) {
                    return null;
                }
                boolean trailing = name != NONE
                        && (tokens.is(token, "final")
                                || (Keywords.isMacro(tokens.text(token)) && !Keywords.isMacro(tokens.text(name))));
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
        int brace = DeclarationHeads.end(tokens, token);
        if (tokens.kind(brace) != '{') {
            return null;
        }
        SourceDefinition scope = name == NONE
                ? new SourceDefinition(tokens, kind, "{}", keyword, keyword)
                : new SourceDefinition(tokens, kind, tokens.text(name), name, name);
        DeclarationHeads.qualify(scope);
        scope.discriminator = arguments;
        scope.first = kind == Kind.TYPE ? DeclarationHeads.first(tokens, keyword) : keyword;
        return scope.withBody(brace);
    }

    private @Nullable SourceDefinition lambda(int open) {
        int close = tokens.partner(open);
        if (close == NONE || tokens.kind(open + 1) == '[' || !startsExpression(open)) {
            return null;
        }
        int token = tokens.kind(close + 1) == '<' ? tokens.afterAngles(close + 1) : close + 1;
        int parameters = NONE;
        for (int steps = 0;
                steps < MAX_LOOKAHEAD && tokens.isAny(token, "w([") && !tokens.is(token, "requires");
                steps++) {
            if (parameters == NONE && tokens.kind(token) == '(' && tokens.kind(token - 1) != WORD) {
                parameters = token;
            }
            token = tokens.after(token);
        }
        if (tokens.kind(token) == ARROW || tokens.is(token, "requires")) {
            token = DeclarationHeads.end(tokens, token);
        }
        if (tokens.kind(token) != '{') {
            return null;
        }
        SourceDefinition lambda = new SourceDefinition(tokens, Kind.LAMBDA, "[]", open, close);
        lambda.parameters = parameters;
        return lambda.withBody(token);
    }

    private boolean startsExpression(int token) {
        int before = tokens.previous(token);
        return switch (tokens.kind(before)) {
            case WORD -> Keywords.STATEMENTS.contains(tokens.text(before));
            // "&&" and ">>" are operators; a single "&" or ">" ends a type, as in "vector<int>[3]".
            case '&', '>' -> tokens.kind(before - 1) == tokens.kind(before) && !tokens.is(before - 2, "auto");
            // A cast or a condition, unless it is "(*array)[3]".
            case ')' -> !tokens.isAny(tokens.partner(before) + 1, "*&");
            default ->
                !tokens.isAny(before, "]*0")
                        && !(tokens.kind(before) == '[' && tokens.kind(tokens.partner(token) + 1) == ']');
        };
    }
}
