package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import dev.sledlens.source.SourceDefinition.Kind;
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

    private SourceOutline(SourceText text, Language language) {
        this.text = text;
        this.language = language;
    }

    public static SourceOutline of(SourceText text, Language language) {
        return new SourceOutline(text, language);
    }

    /** Does now what the first question would. */
    public void parse() {
        parsed();
    }

    /** The function's name, a lambda's introducer or the macro that made it. Null for an implicit function. */
    public @Nullable Span name(int line, String baseName) {
        List<SourceDefinition> definitions = parsed().definitionsOf(line, baseName);
        if (definitions.isEmpty()) {
            DefinitionTree tree = parsed().treeAt(line);
            UnparsedLines unparsed = new UnparsedLines(tree);
            int localLine = parsed().localLine(line);
            int token = language == Language.RUST ? unparsed.attributeOn(localLine) : NONE;
            token = token == NONE ? unparsed.nameOn(localLine, baseName) : token;
            return token == NONE ? null : span(tree.tokens, token, token);
        }
        SourceDefinition definition = definitions.get(0);
        boolean fits = BaseNames.standsFor(definition, baseName) || isRenamed(definition, baseName);
        return fits ? span(definition.tokens, definition.nameFirst, definition.nameLast) : null;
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
        if (!around.holdsStatements() || !BaseNames.standsFor(around, baseName)) {
            return recorded;
        }
        boolean there = BaseNames.isRustClosure(baseName)
                ? around.tokens.isOn(around.body, parsed().localLine(recorded))
                : recorded < parsed().line(around);
        return there ? parsed().line(around) : recorded;
    }

    /** Whether a line is an OpenMP directive or follows one: the compiler makes functions of the statement there. */
    public boolean isOutlined(int line) {
        Tokens tokens = parsed().treeAt(line).tokens;
        int first = tokens.firstFrom(parsed().localLine(line));
        return first > 0
                && first < tokens.count()
                && OPEN_MP.matcher(tokens.source.text())
                        .region(tokens.end(first - 1), tokens.start(first))
                        .find();
    }

    /** The lines that define a function of exactly this name, ascending. Prototypes, lambdas and macros are left out. */
    public List<Integer> definitions(String baseName) {
        return parsed().named(baseName).stream()
                .filter(definition -> BaseNames.isNamed(definition, baseName))
                .map(parsed()::line)
                .distinct()
                .toList();
    }

    /** From template header and attributes to the closing brace. An implicit member has the extent of its class. */
    public Extent extent(int line, String baseName) {
        List<SourceDefinition> definitions = parsed().definitionsOf(line, baseName);
        if (definitions.isEmpty()) {
            int localLine = parsed().localLine(line);
            return new Extent(
                    line, line + new UnparsedLines(parsed().treeAt(line)).endOfStatement(localLine) - localLine);
        }
        int lastLine = line;
        for (SourceDefinition definition : definitions) {
            lastLine = Math.max(lastLine, parsed().lastLine(definition));
        }
        return new Extent(parsed().firstLine(definitions.get(0)), lastLine);
    }

    /** The line of a function's definition, given a line of its code; that same line if the text does not say. */
    public int definitionAround(int line, String baseName) {
        SourceDefinition definition = parsed().treeAt(line).definitionAround(parsed().localLine(line), baseName);
        return definition == null ? line : parsed().line(definition);
    }

    /** The innermost function with a name that a line belongs to. */
    public @Nullable Function functionAt(int line) {
        List<SourceDefinition> candidates =
                new ArrayList<>(parsed().treeAt(line).onLine(parsed().localLine(line)));
        for (SourceDefinition around = parsed().around(line); around != null; around = around.parent) {
            candidates.add(around);
        }
        for (SourceDefinition candidate : candidates) {
            boolean named = candidate.kind == Kind.FUNCTION || candidate.kind == Kind.METHOD;
            if (named && parsed().firstLine(candidate) <= line) {
                return new Function(parsed().line(candidate), candidate.name);
            }
        }
        return null;
    }

    /** Estimates the number of statements by the semicolons of the body. 0 if the text does not spell the function out. */
    public int statements(int line, String baseName) {
        int most = 0;
        for (SourceDefinition definition : parsed().definitionsOf(line, baseName)) {
            int count = 0;
            for (int token = definition.body; token <= definition.last && definition.holdsStatements(); token++) {
                count += definition.tokens.kind(token) == ';' ? 1 : 0;
            }
            most = Math.max(most, count);
        }
        return most;
    }

    /** Null if the edit may matter to any function, since it changed a macro or how many braces are unmatched. */
    public @Nullable ReparsedLines reparsedSince(SourceOutline before) {
        ParsedText earlier = before.parsed();
        return parsed().strayBraces == earlier.strayBraces && parsed().macros.isSameAs(earlier.macros)
                ? parsed().reparsedSince(earlier)
                : null;
    }

    SourceText text() {
        return text;
    }

    ParsedText parsed() {
        return ParsedText.of(text, language);
    }

    /** Whether a macro, usually of another file, gave the function a prefix or a version suffix, as zlib and ICU do. */
    private boolean isRenamed(SourceDefinition definition, String baseName) {
        if (definition.kind != Kind.FUNCTION || language == Language.RUST) {
            return false;
        }
        return baseName.equals(parsed().macros.replacement(definition.name))
                || (baseName.contains(definition.name)
                        && parsed().named(baseName).isEmpty());
    }

    private Span span(Tokens tokens, int first, int last) {
        int line = tokens.line(first);
        int end = Math.min(tokens.end(last), tokens.source.lineEnd(line));
        return new Span(line + parsed().shift(tokens), tokens.column(first), end - tokens.source.offset(line, 0));
    }
}
