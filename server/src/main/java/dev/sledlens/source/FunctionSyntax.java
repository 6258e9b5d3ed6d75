package dev.sledlens.source;

import static dev.sledlens.source.Tokens.LITERAL;
import static dev.sledlens.source.Tokens.MAX_LOOKAHEAD;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.SourceDefinition.Kind;
import org.jspecify.annotations.Nullable;

/** Recognises the named functions of C and C++, and the macros that may make some. */
final class FunctionSyntax {
    private final Tokens tokens;
    private final DeclaratorSuffix suffixes;

    FunctionSyntax(Tokens tokens) {
        this.tokens = tokens;
        suffixes = new DeclaratorSuffix(tokens);
    }

    /** The function, prototype or macro that this word names. */
    @Nullable
    SourceDefinition at(int word, SourceDefinition parent) {
        if (tokens.is(word, "operator") && (tokens.kind(word + 1) != '(' || tokens.isAny(word + 3, "(<["))) {
            return operator(word);
        }
        int parameters = parametersOf(word);
        if (parameters == NONE || (parent.holdsStatements() && isPlainlyACall(parameters))) {
            return null;
        }
        String name = tokens.text(word);
        if (Keywords.isKeyword(name) && !isNameInC(word)) {
            return null;
        }
        boolean destructor = tokens.kind(word - 1) == '~';
        SourceDefinition function = destructor
                ? new SourceDefinition(tokens, Kind.FUNCTION, "~" + name, word - 1, word)
                : new SourceDefinition(tokens, Kind.FUNCTION, name, word, word);
        DeclarationHeads.qualify(function);
        boolean member = destructor || !function.qualifier.isEmpty() || isConstructor(name, parent);
        boolean typed = hasType(function.qualifiedFirst);
        if (member || (typed && !Keywords.isMacro(name))) {
            return complete(function, parameters, true) ? function : null;
        }
        SourceDefinition macro = new SourceDefinition(tokens, Kind.MACRO, name, word, word);
        // In "int PREFIXED(open)(void)" the parameters come second.
        int second = tokens.after(parameters);
        boolean makesName = typed && tokens.kind(second) == '(' && tokens.partner(second) != NONE;
        if (!complete(macro, makesName ? second : parameters, typed && tokens.kind(word - 1) != ')')) {
            if (tokens.kind(word + 1) != '('
                    || !(Keywords.isMacro(name) || tokens.hasFlag(word, Tokens.AFTER_LINE_END))) {
                return null;
            }
            macro.parameters = parameters;
            macro.last = tokens.partner(parameters);
            macro.defined = false;
        }
        if (!typed || !macro.defined) {
            macro.first = word;
        }
        macro.discriminator = namesAmongArguments(parameters);
        return macro;
    }

    private boolean isPlainlyACall(int arguments) {
        int next = tokens.after(arguments);
        return tokens.isAny(next, ";,.a") || (tokens.kind(next) == ')' && !tokens.isAny(next + 1, "(["));
    }

    private boolean isNameInC(int keyword) {
        return Keywords.NAMES_IN_C.contains(tokens.text(keyword))
                && (tokens.kind(keyword - 1) == '*' || Keywords.FUNDAMENTAL_TYPES.contains(tokens.text(keyword - 1)));
    }

    private static boolean isConstructor(String name, SourceDefinition parent) {
        return parent.kind == Kind.TYPE && parent.name.equals(name);
    }

    private int parametersOf(int word) {
        int open = tokens.pastAttributes(word + 1);
        char kind = tokens.kind(open);
        if (kind == '<') {
            open = tokens.afterAngles(open);
        } else if (kind == ')' && tokens.kind(word - 1) == '(' && tokens.isAny(word - 2, "w*&")) {
            // int (max)(int a, int b), or a name that a macro puts together.
            open++;
        }
        return tokens.kind(open) == '(' && tokens.partner(open) != NONE ? open : NONE;
    }

    private @Nullable SourceDefinition operator(int keyword) {
        int open = tokens.kind(keyword + 1) == '(' ? keyword + 3 : keyword + 1;
        boolean conversion = tokens.isAny(keyword + 1, "ws");
        while (open - keyword < MAX_LOOKAHEAD && !tokens.isAny(open, "(;{}e") && tokens.pastAttributes(open) == open) {
            if (conversion && tokens.kind(open) == '<') {
                open = Math.max(open + 1, tokens.afterAngles(open));
            } else {
                open = tokens.is(open, "decltype") ? tokens.after(open + 1) : open + 1;
            }
        }
        int last = open - 1;
        open = tokens.pastAttributes(open);
        if (tokens.kind(open) != '(' || tokens.partner(open) == NONE) {
            return null;
        }
        if (!conversion && tokens.kind(last) == '>' && tokens.openingAngle(last) > keyword + 1) {
            last = tokens.openingAngle(last) - 1;
        }
        SourceDefinition function =
                new SourceDefinition(tokens, Kind.FUNCTION, tokens.join(keyword, last + 1), keyword, last);
        DeclarationHeads.qualify(function);
        return complete(function, open, true) ? function : null;
    }

    private boolean complete(SourceDefinition function, int parameters, boolean takesAnnotations) {
        int start = declaratorStart(function.qualifiedFirst);
        int end = suffixes.end(parameters, start < function.qualifiedFirst, takesAnnotations);
        if (end == NONE || !mayStartDeclarator(start)) {
            return false;
        }
        function.parameters = parameters;
        function.first = DeclarationHeads.first(tokens, start);
        if (tokens.kind(end) == '{') {
            function.withBody(end);
            // The handlers of a function-try-block.
            while (tokens.is(function.last + 1, "catch")
                    && tokens.partner(tokens.after(function.last + 2)) > function.last) {
                function.last = tokens.partner(tokens.after(function.last + 2));
            }
        } else {
            function.defined = tokens.is(end + 1, "default") && tokens.kind(end) == '=';
            function.body = end;
            function.last = function.defined ? end + 1 : end;
        }
        return true;
    }

    /** The parenthesis before the name in "int (max)(" and "void (*handler(int))(", else the name. */
    private int declaratorStart(int name) {
        int before = name - 1;
        while (name - before < MAX_LOOKAHEAD && tokens.isAny(before, "*&^")) {
            before--;
        }
        boolean wrapped = tokens.kind(before) == '('
                && tokens.partner(before) != NONE
                && tokens.isAny(tokens.partner(before) + 1, "([");
        return wrapped ? before : name;
    }

    private boolean hasType(int name) {
        int start = declaratorStart(name);
        int before = tokens.previous(start);
        return tokens.isAny(before, "w*&>)]^0")
                && tokens.kind(before - 1) != '@'
                && !tokens.hasFlag(start, Tokens.AFTER_EMPTY_LINE);
    }

    private boolean mayStartDeclarator(int start) {
        int before = tokens.previous(start);
        return tokens.hasFlag(start, Tokens.AFTER_EMPTY_LINE)
                || (tokens.kind(before) == WORD
                        ? !Keywords.STATEMENTS.contains(tokens.text(before)) && !tokens.is(before, "new")
                        : tokens.isAny(before, "*&^>)];{}:e") || tokens.kind(before) == LITERAL);
    }

    /** The first two arguments, where they are plain names. */
    private String namesAmongArguments(int open) {
        StringBuilder names = new StringBuilder();
        int token = open + 1;
        for (int argument = 0; argument < 2 && token < tokens.partner(open); argument++, token++) {
            if (tokens.isAny(token, "w0") && tokens.isAny(token + 1, ",)") && !Keywords.isKeyword(tokens.text(token))) {
                names.append(tokens.text(token)).append(',');
            }
            while (!tokens.isAny(token, ",)e")) {
                token = tokens.after(token);
            }
        }
        return names.toString();
    }
}
