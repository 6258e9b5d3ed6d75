package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The positions of the functions in a text, which is parsed on first use. A function is given by the line of its
 * definition, as the debug information has it, and by its own name without scopes and template arguments.
 */
public final class SourceOutline {
    public record Span(int line, int start, int end) {}

    public record Extent(int firstLine, int lastLine) {}

    public record Function(int line, String name) {}

    private static final Pattern OPEN_MP = Pattern.compile("#\\s*pragma\\s+omp\\b");

    private final SourceText text;
    private final Language language;
    private @Nullable DefinitionTree parsed;

    private SourceOutline(SourceText text, Language language) {
        this.text = text;
        this.language = language;
    }

    public static SourceOutline of(SourceText text, Language language) {
        return text.cached(language, SourceOutline.class, () -> new SourceOutline(text, language));
    }

    /** The function's name, a lambda's introducer or the macro that made it. Null for an implicit function. */
    public @Nullable Span name(int line, String baseName) {
        List<SourceDefinition> sources = parsed().definitionsOf(line, baseName);
        if (sources.isEmpty()) {
            int token = language == Language.RUST ? attributeOn(line) : NONE;
            token = token == NONE ? nameInUnknownSyntax(line, baseName) : token;
            return token == NONE ? null : span(token, token);
        }
        SourceDefinition source = sources.get(0);
        boolean fits = BaseNames.standsFor(source, baseName) || isRenamed(source, baseName);
        return fits ? span(source.nameFirst, source.nameLast) : null;
    }

    /**
     * The line of a function's name, given the line that the compiler records. They differ in Rust: rustc records where
     * the signature starts, and for the code of an async function where the body does.
     */
    public int nameLine(int recorded, String baseName) {
        if (language != Language.RUST
                || !parsed().definitionsOf(recorded, baseName).isEmpty()) {
            return recorded;
        }
        SourceDefinition around = parsed().around(recorded);
        boolean there =
                BaseNames.isRustClosure(baseName) ? around.tokens.isOn(around.body, recorded) : recorded < around.line;
        return around.holdsStatements() && there && BaseNames.standsFor(around, baseName) ? around.line : recorded;
    }

    /** Whether a line is an OpenMP directive or follows one: the compiler makes functions of the statement there. */
    public boolean isOutlined(int line) {
        Tokens tokens = parsed().tokens;
        int first = tokens.firstFrom(line);
        return first > 0
                && first < tokens.count()
                && OPEN_MP.matcher(text.text())
                        .region(tokens.end(first - 1), tokens.start(first))
                        .find();
    }

    /** The lines that define a function of exactly this name, ascending. Prototypes, lambdas and macros are left out. */
    public List<Integer> definitions(String baseName) {
        List<Integer> lines = new ArrayList<>();
        for (SourceDefinition definition : parsed().named(baseName)) {
            boolean listed = !lines.isEmpty() && lines.get(lines.size() - 1) == definition.line;
            if (!listed && BaseNames.isNamed(definition, baseName)) {
                lines.add(definition.line);
            }
        }
        return lines;
    }

    /** From template header and attributes to the closing brace. An implicit member has the extent of its class. */
    public Extent extent(int line, String baseName) {
        List<SourceDefinition> sources = parsed().definitionsOf(line, baseName);
        if (sources.isEmpty()) {
            return new Extent(line, endOfStatement(line));
        }
        int lastLine = line;
        for (SourceDefinition source : sources) {
            lastLine = Math.max(lastLine, source.lastLine());
        }
        return new Extent(sources.get(0).firstLine(), lastLine);
    }

    /** The line of a function's definition, given a line of its code; that same line if the text does not say. */
    public int definitionAround(int line, String baseName) {
        SourceDefinition source = parsed().definitionAround(line, baseName);
        return source == null ? line : source.line;
    }

    /** The innermost function with a name that a line belongs to. */
    public @Nullable Function functionAt(int line) {
        List<SourceDefinition> candidates = new ArrayList<>(parsed().onLine(line));
        for (SourceDefinition around = parsed().around(line); around != null; around = around.parent) {
            candidates.add(around);
        }
        for (SourceDefinition candidate : candidates) {
            boolean named =
                    candidate.kind == SourceDefinition.Kind.FUNCTION || candidate.kind == SourceDefinition.Kind.METHOD;
            if (named && candidate.firstLine() <= line) {
                return new Function(candidate.line, candidate.name);
            }
        }
        return null;
    }

    /** Estimates the number of statements by the semicolons of the body. 0 for a function that the text does not spell out. */
    public int statements(int line, String baseName) {
        int most = 0;
        for (SourceDefinition source : parsed().definitionsOf(line, baseName)) {
            int count = 0;
            for (int token = source.body; token <= source.last && source.holdsStatements(); token++) {
                count += source.tokens.kind(token) == ';' ? 1 : 0;
            }
            most = Math.max(most, count);
        }
        return most;
    }

    SourceText text() {
        return text;
    }

    Language language() {
        return language;
    }

    synchronized DefinitionTree parsed() {
        if (parsed == null) {
            parsed = new DefinitionTree(text, language);
        }
        return parsed;
    }

    /** Whether a macro, usually of another file, gave the function a prefix or a version suffix, as zlib and ICU do. */
    private boolean isRenamed(SourceDefinition source, String baseName) {
        if (source.kind != SourceDefinition.Kind.FUNCTION || language == Language.RUST) {
            return false;
        }
        return baseName.equals(source.tokens.directives.macro(source.name))
                || (baseName.contains(source.name) && parsed().named(baseName).isEmpty());
    }

    /** The first word of a line in a Rust attribute, where the functions that "derive" writes are recorded. */
    private int attributeOn(int line) {
        Tokens tokens = parsed().tokens;
        int first = tokens.firstFrom(line);
        for (int hash = first; tokens.isOn(first, line) && hash >= 0 && first - hash < Tokens.MAX_LOOKAHEAD; hash--) {
            if (tokens.text(hash).equals("#") && tokens.kind(hash + 1) == '[') {
                return tokens.partner(hash + 1) > first ? Math.max(first, hash + 2) : NONE;
            }
        }
        return NONE;
    }

    /** A name among the arguments of a macro that began further up, or else a macro that this line uses. */
    private int nameInUnknownSyntax(int line, String baseName) {
        Tokens tokens = parsed().tokens;
        SourceDefinition around = parsed().around(line);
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

    /** Among declarations, a word with a line to itself is a macro, unless it is the type that the function returns. */
    private boolean isLoneWord(int token, SourceDefinition around, String baseName) {
        Tokens tokens = around.tokens;
        int next = tokens.kind(token + 1) == ';' ? token + 2 : token + 1;
        return tokens.kind(token) == Tokens.WORD
                && !Keywords.isKeyword(tokens.text(token))
                && !tokens.isOn(next, tokens.line(token))
                && (!around.holdsStatements() || (token < around.nameFirst && !BaseNames.isNamed(around, baseName)));
    }

    /** The last line of the brackets that a line opens, and of a body that follows them. */
    private int endOfStatement(int line) {
        Tokens tokens = parsed().tokens;
        int lastLine = line;
        int token = tokens.firstFrom(line);
        while (tokens.isOn(token, lastLine) || (tokens.kind(token) == '{' && tokens.isOn(token - 1, lastLine))) {
            token = Math.max(token, tokens.partner(token));
            lastLine = tokens.line(token++);
        }
        return lastLine;
    }

    private Span span(int first, int last) {
        Tokens tokens = parsed().tokens;
        int line = tokens.line(first);
        int end = Math.min(tokens.end(last), text.lineEnd(line));
        return new Span(line, tokens.column(first), end - text.offset(line, 0));
    }
}
