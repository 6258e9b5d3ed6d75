package dev.sledlens.source;

import static dev.sledlens.source.Tokens.ARROW;
import static dev.sledlens.source.Tokens.MAX_LOOKAHEAD;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.SourceDefinition.Kind;
import org.jspecify.annotations.Nullable;

/** Recognises Rust's functions, closures and the items that hold them. */
final class RustSyntax implements DefinitionSyntax {
    private final Tokens tokens;

    RustSyntax(Tokens tokens) {
        this.tokens = tokens;
    }

    @Override
    public @Nullable SourceDefinition at(int token, SourceDefinition parent, boolean inHead) {
        if (tokens.kind(token) == '|') {
            return closure(token);
        }
        if (tokens.kind(token) != WORD || inHead) {
            return null;
        }
        if (tokens.is(token, "fn")) {
            return item(tokens.text(token + 1).startsWith("$") ? Kind.MACRO : Kind.FUNCTION, token);
        } else if (tokens.is(token, "mod")) {
            return item(Kind.NAMESPACE, token);
        } else if (tokens.is(token, "trait")) {
            return item(Kind.TYPE, token);
        } else if (tokens.is(token, "impl")) {
            return implementation(token);
        } else if (tokens.is(token, "async")) {
            int brace = tokens.is(token + 1, "move") ? token + 2 : token + 1;
            return tokens.kind(brace) == '{'
                    ? new SourceDefinition(tokens, Kind.CLOSURE, "||", token, token).withBody(brace)
                    : null;
        }
        return tokens.kind(token + 1) == '!' ? macro(token) : null;
    }

    private @Nullable SourceDefinition item(Kind kind, int keyword) {
        int name = keyword + 1;
        int brace = tokens.kind(name) == WORD ? DeclarationHeads.end(tokens, name) : NONE;
        if (tokens.kind(brace) != '{') {
            return null;
        }
        SourceDefinition item = new SourceDefinition(tokens, kind, tokens.text(name), name, name);
        item.first = DeclarationHeads.first(tokens, keyword);
        return item.withBody(brace);
    }

    private @Nullable SourceDefinition implementation(int keyword) {
        int from = tokens.kind(keyword + 1) == '<' ? tokens.afterAngles(keyword + 1) : keyword + 1;
        int brace = DeclarationHeads.end(tokens, from);
        if (tokens.kind(brace) != '{' || tokens.isAny(keyword - 1, "a:=<,(&")) {
            return null;
        }
        int to = from;
        while (to < brace && !tokens.is(to, "where")) {
            to++;
        }
        return new SourceDefinition(tokens, Kind.TYPE, tokens.join(from, to), keyword, keyword).withBody(brace);
    }

    private @Nullable SourceDefinition macro(int name) {
        int open = tokens.is(name, "macro_rules") ? name + 3 : name + 2;
        if (tokens.partner(open) < open) {
            return null;
        }
        SourceDefinition macro = new SourceDefinition(tokens, Kind.MACRO, tokens.text(name), name, name);
        macro.discriminator = tokens.text(open == name + 3 ? name + 2 : open + 1);
        macro.defined = false;
        macro.last = tokens.partner(open);
        return macro;
    }

    private @Nullable SourceDefinition closure(int open) {
        if (!startsExpression(open)) {
            return null;
        }
        int close = open + 1;
        for (int steps = 0; steps < MAX_LOOKAHEAD && !tokens.isAny(close, "|=;)]}e"); steps++) {
            close = tokens.after(close);
        }
        if (tokens.kind(close) != '|') {
            return null;
        }
        SourceDefinition closure = new SourceDefinition(tokens, Kind.CLOSURE, "||", open, close);
        int body = tokens.kind(close + 1) == ARROW ? DeclarationHeads.end(tokens, close + 1) : close + 1;
        if (tokens.kind(body) == '{') {
            return closure.withBody(body);
        }
        int end = close + 1;
        for (int steps = 0; steps < MAX_LOOKAHEAD && !tokens.isAny(end, ",;)]}e"); steps++) {
            boolean turbofish = tokens.kind(end) == '<' && tokens.kind(end - 1) == Tokens.SCOPE;
            end = turbofish ? Math.max(end + 1, tokens.afterAngles(end)) : tokens.after(end);
        }
        closure.body = close + 1;
        closure.last = end - 1;
        return closure;
    }

    private boolean startsExpression(int token) {
        int before = token - 1;
        return tokens.isAny(before, "([{,;=:&")
                || (tokens.kind(before) == '>' && tokens.kind(before - 1) == '=')
                || (tokens.kind(before) == '}'
                        && tokens.hasFlag(token, Tokens.AFTER_LINE_END)
                        && tokens.kind(token + 1) != '|')
                || tokens.is(before, "move")
                || tokens.is(before, "async")
                || tokens.is(before, "mut")
                || tokens.is(before, "return");
    }
}
