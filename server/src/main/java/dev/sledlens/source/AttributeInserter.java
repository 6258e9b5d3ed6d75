package dev.sledlens.source;

import static dev.sledlens.source.Tokens.LITERAL;
import static dev.sledlens.source.Tokens.NONE;
import static dev.sledlens.source.Tokens.SCOPE;
import static dev.sledlens.source.Tokens.WORD;

import dev.sledlens.source.Attributes.Edit;
import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.List;

/** Inserts attributes into a definition at a position where they apply to the function, and not to its return type. */
final class AttributeInserter {
    private final SourceDefinition function;
    private final Tokens tokens;
    private final ParsedText text;
    /** "[[...]]" can only open a declaration, where "__attribute__" can stand among its specifiers. */
    private boolean standardSyntax;

    private AttributeInserter(SourceDefinition function, ParsedText text) {
        this.function = function;
        tokens = function.tokens;
        this.text = text;
        standardSyntax = text.language == Language.CPP && function.kind != Kind.LAMBDA;
    }

    static Edit insert(SourceDefinition function, ParsedText text, List<String> names) {
        return new AttributeInserter(function, text).insert(names);
    }

    private Edit insert(List<String> names) {
        if (function.kind == Kind.METHOD) {
            return insertAt(tokens.end(function.body - 1), " " + spell(names));
        }
        if (function.kind == Kind.LAMBDA) {
            return function.parameters == NONE
                    ? insertAt(tokens.end(afterCaptures() - 1), "() " + spell(names))
                    : insertAt(tokens.end(tokens.partner(function.parameters)), " " + spell(names));
        }
        int token = beforeDefinedType(firstSpecifier());
        TextBlock source = tokens.source;
        int line = tokens.line(token);
        String indentation = source.line(line).substring(0, tokens.column(token));
        return insertAt(
                tokens.start(token),
                spell(names) + (indentation.isBlank() ? source.lineEnding(line) + indentation : " "));
    }

    private int afterCaptures() {
        int token = function.nameLast + 1;
        return tokens.pastAttributes(tokens.kind(token) == '<' ? tokens.afterAngles(token) : token);
    }

    private int firstSpecifier() {
        // Stay below the last preprocessor line: the tokens above it may be in a branch that is not compiled.
        int token = function.qualifiedFirst;
        while (token > function.first && !tokens.hasFlag(token, Tokens.AFTER_DIRECTIVE)) {
            token--;
        }
        standardSyntax &= tokens.isAny(tokens.previous(token), ";{}:e") || tokens.is(token, "template");
        int first = afterPrefixes(function.first);
        return first >= token ? first : afterPrefixes(token);
    }

    /** In C's "struct s {...} make(void)", an attribute after the brace would be the type's. */
    private int beforeDefinedType(int token) {
        if (tokens.kind(token - 1) != '}') {
            return token;
        }
        int open = tokens.partner(token - 1);
        for (int keyword = open - 1; keyword >= open - 2 && tokens.kind(keyword) == WORD; keyword--) {
            if (List.of("struct", "union", "enum").contains(tokens.text(keyword))
                    && tokens.kind(keyword - 1) != Tokens.ARROW) {
                return keyword;
            }
        }
        return token;
    }

    private int afterPrefixes(int from) {
        int token = from;
        for (int next = afterPrefix(token);
                next > token && next <= function.qualifiedFirst;
                next = afterPrefix(token)) {
            token = next;
        }
        return token;
    }

    /** Skips one prefix that must precede the attributes, such as a template header. Returns the token if it is none. */
    private int afterPrefix(int token) {
        if (tokens.is(token, "template") && tokens.kind(token + 1) == '<') {
            return afterTemplateHeader(token);
        } else if (tokens.is(token, "requires")) {
            return afterConstraint(token + 1);
        } else if (tokens.is(token, "extern") && tokens.kind(token + 1) == LITERAL) {
            return token + 2;
        } else if (tokens.is(token, "export") || tokens.kind(token) == '[') {
            return tokens.after(token);
        } else if (token < function.qualifiedFirst && mayBePrefixMacro(token)) {
            standardSyntax = false;
            return tokens.kind(token + 1) == '(' ? tokens.after(token + 1) : token + 1;
        }
        return token;
    }

    private int afterTemplateHeader(int keyword) {
        int end = tokens.afterAngles(keyword + 1);
        if (end == NONE || end > function.qualifiedFirst) {
            // A "<" comparison among the template parameters hides the closing ">".
            standardSyntax = false;
            return function.qualifiedFirst;
        }
        return end;
    }

    /** Whether a token may be a macro for extern "C", a template header or a whole preceding declaration. */
    private boolean mayBePrefixMacro(int token) {
        String word = tokens.text(token);
        if (tokens.kind(token) != WORD || tokens.isAny(token + 1, "s<*&")) {
            return false;
        }
        if (word.equals("__extension__") || word.equals("_Pragma") || text.macros.replacement(word) != null) {
            return true;
        }
        boolean returnType = token + 1 == function.qualifiedFirst && !word.contains("_");
        return !Keywords.isKeyword(word) && (tokens.kind(token + 1) == '(' || (Keywords.isMacro(word) && !returnType));
    }

    private int afterConstraint(int from) {
        int token = afterOperand(from);
        while (tokens.isAny(token, "&|") && tokens.isAny(token + 1, "&|")) {
            token = afterOperand(token + 2);
        }
        return token;
    }

    private int afterOperand(int from) {
        if (tokens.is(from, "requires")) {
            return tokens.after(tokens.kind(from + 1) == '(' ? tokens.after(from + 1) : from + 1);
        }
        int token = tokens.kind(from) == SCOPE ? from + 1 : from;
        while (true) {
            token = tokens.after(tokens.is(token, "template") ? token + 1 : token);
            token = tokens.kind(token) == '<' ? Math.max(token, tokens.afterAngles(token)) : token;
            if (tokens.kind(token) != SCOPE) {
                return token;
            }
            token++;
        }
    }

    private String spell(List<String> names) {
        if (!standardSyntax) {
            return "__attribute__((" + String.join(", ", names) + "))";
        }
        List<String> scoped = new ArrayList<>();
        for (String name : names) {
            // clang::noinline needs clang 15.
            scoped.add((name.startsWith("xray_") ? "clang::" : "gnu::") + name);
        }
        return "[[" + String.join(", ", scoped) + "]]";
    }

    private Edit insertAt(int offset, String inserted) {
        return Attributes.edit(text, tokens, offset, offset, inserted);
    }
}
