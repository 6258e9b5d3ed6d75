package dev.sledlens.source;

import static dev.sledlens.source.Tokens.MAX_LOOKAHEAD;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.SourceDefinition.Kind;
import org.jspecify.annotations.Nullable;

/** Recognises classes, methods and blocks. */
final class ObjectiveCSyntax {
    private final Tokens tokens;
    private int containerEnd = NONE;

    ObjectiveCSyntax(Tokens tokens) {
        this.tokens = tokens;
    }

    @Nullable
    SourceDefinition container(int at) {
        int name = at + 2;
        if (!startsContainer(at) || tokens.kind(name) != WORD) {
            return null;
        }
        SourceDefinition type = new SourceDefinition(tokens, Kind.TYPE, tokens.text(name), name, name);
        type.first = at;
        if (tokens.kind(name + 1) == '(' && tokens.kind(name + 2) == WORD) {
            type.discriminator = tokens.text(name + 2);
        }
        while (type.last + 1 < tokens.count()
                && !startsContainer(type.last + 1)
                && !(tokens.kind(type.last - 1) == '@' && tokens.is(type.last, "end"))) {
            type.last++;
        }
        containerEnd = type.last;
        return type;
    }

    private boolean startsContainer(int at) {
        return tokens.kind(at) == '@' && (tokens.is(at + 1, "implementation") || tokens.is(at + 1, "interface"));
    }

    @Nullable
    SourceDefinition method(int sign) {
        if (sign > containerEnd || !(tokens.hasFlag(sign, Tokens.AFTER_LINE_END) || tokens.isAny(sign - 1, ";}"))) {
            return null;
        }
        int name = tokens.kind(sign + 1) == '(' ? tokens.after(sign + 1) : sign + 1;
        while (tokens.is(name, "__attribute__")) {
            name = tokens.after(name + 1);
        }
        int end = DeclarationHeads.end(tokens, name);
        if (tokens.kind(name) != WORD || !tokens.isAny(name + 1, "w:;{") || end == NONE) {
            return null;
        }
        SourceDefinition method = new SourceDefinition(tokens, Kind.METHOD, tokens.text(name), name, name);
        method.line = tokens.line(sign);
        method.first = sign;
        method.qualifiedFirst = sign;
        method.qualifier = tokens.text(sign);
        // A semicolon may stand before the body.
        int brace = tokens.kind(end) == ';' ? end + 1 : end;
        method.defined = tokens.kind(brace) == '{';
        method.last = method.defined ? method.withBody(brace).last : end;
        method.body = end;
        return method;
    }

    @Nullable
    SourceDefinition block(int caret) {
        if (tokens.isAny(caret - 1, "w0)]") && !tokens.is(caret - 1, "return")) {
            return null;
        }
        int token = caret + 1;
        for (int steps = 0; steps < MAX_LOOKAHEAD && tokens.isAny(token, "w*("); steps++) {
            token = tokens.after(token);
        }
        return tokens.kind(token) == '{'
                ? new SourceDefinition(tokens, Kind.CLOSURE, "^", caret, caret).withBody(token)
                : null;
    }
}
