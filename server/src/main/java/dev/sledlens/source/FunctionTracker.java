package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import dev.sledlens.source.DefinitionMatcher.Match;
import dev.sledlens.source.SourceDefinition.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the functions of a compiled text in the edited text. It compares the two texts and keeps no history, so an undone edit
 * leaves no trace. Texts that are equal are not parsed.
 */
public final class FunctionTracker {
    public record Tracked(int line, boolean edited) {}

    private final SourceOutline compiledOutline;
    private final SourceOutline currentOutline;
    private final boolean unchanged;
    private final Map<SourceDefinition, LineMap> editedFunctions = new HashMap<>();
    private @Nullable DefinitionMatcher matcher;
    private @Nullable InheritedAttributes attributes;

    public FunctionTracker(SourceText compiled, SourceText current, Language language) {
        compiledOutline = SourceOutline.of(compiled, language);
        currentOutline = SourceOutline.of(current, language);
        unchanged = compiled.sameLines(current);
    }

    /** Whether the two texts have the same lines. */
    public boolean isUnchanged() {
        return unchanged;
    }

    /** Null if the function is gone, or cannot be told from another. */
    public synchronized @Nullable Tracked track(int compiledLine, String baseName) {
        if (unchanged) {
            return exists(compiledLine) ? new Tracked(compiledLine, false) : null;
        }
        List<SourceDefinition> definitions = compiled().definitionsOf(compiledLine, baseName);
        if (definitions.isEmpty()) {
            return trackLines(
                    compiledLine, compiledOutline.extent(compiledLine, baseName).lastLine());
        }
        int line = NONE;
        boolean edited = false;
        for (SourceDefinition old : definitions) {
            Match match = matcher().of(old);
            if (match == null) {
                edited = true;
            } else {
                int lineNow = current().line(match.now());
                line = line == NONE ? lineNow : line;
                edited |= match.edited() || lineNow != line || attributesDiffer(old, match.now());
            }
        }
        return line == NONE ? null : new Tracked(line, edited);
    }

    /** Where a line of a function is now: -1 if the line was changed or the function is gone. */
    public synchronized int currentLine(int compiledLine, int functionLine, String baseName) {
        if (unchanged) {
            return currentLine(compiledLine);
        }
        for (SourceDefinition old : compiled().definitionsOf(functionLine, baseName)) {
            if (old.kind != Kind.TYPE
                    && compiled().firstLine(old) <= compiledLine
                    && compiledLine <= compiled().lastLine(old)) {
                Match match = matcher().of(old);
                return match == null ? NONE : lineWithin(old, match, compiledLine);
            }
        }
        return track(functionLine, baseName) == null ? NONE : currentLine(compiledLine);
    }

    /** Where any line is now: -1 if it was changed, deleted or commented out. */
    public synchronized int currentLine(int compiledLine) {
        if (unchanged || !exists(compiledLine)) {
            return exists(compiledLine) ? compiledLine : NONE;
        }
        SourceDefinition function = outermostFunction(compiled(), compiledLine);
        Match match = function == null ? null : matcher().of(function);
        if (function != null && match != null) {
            return lineWithin(function, match, compiledLine);
        }
        int line = ifStillCode(compiledLine, matcher().lines().currentLine(compiledLine));
        if (function == null || line == NONE) {
            return line;
        }
        // A renamed function keeps its lines. Those of a deleted function must not match equal lines of another.
        SourceDefinition host = outermostFunction(current(), line);
        return host != null && !compiled().members(function.owner(), host.key()).isEmpty() ? NONE : line;
    }

    /** For a function that the text does not spell out, such as a lambda from a macro or a variable's initializer. */
    private @Nullable Tracked trackLines(int first, int last) {
        int line = currentLine(first);
        if (line == NONE
                || !compiled().around(first).key().equals(current().around(line).key())) {
            return null;
        }
        boolean edited = compiled().condition(first) != current().condition(line)
                || copies(compiled(), first) != copies(current(), line);
        for (int i = 1; first + i <= last; i++) {
            edited |= currentLine(first + i) != line + i;
        }
        return new Tracked(line, edited);
    }

    /** How many lines of the same function or scope are equal to this one. */
    private static int copies(ParsedText parsed, int line) {
        SourceDefinition around = parsed.around(line);
        SourceText text = parsed.text;
        int[] hashes = text.lineHashes();
        boolean wholeFile = around.kind == Kind.FILE;
        int last = wholeFile ? text.lineCount() - 1 : parsed.lastLine(around);
        int copies = 0;
        for (int other = wholeFile ? 0 : parsed.firstLine(around); other <= last; other++) {
            copies += hashes[other] == hashes[line] && text.sameLine(line, text, other) ? 1 : 0;
        }
        return copies;
    }

    private int lineWithin(SourceDefinition old, Match match, int compiledLine) {
        int firstLineNow = current().firstLine(match.now());
        if (match.edited() && matcher().bracesUnbalanced()) {
            // The function may seem to run on to the end of a later one, whose closing brace is not its own.
            int now = matcher().lines().currentLine(compiledLine);
            boolean inside = firstLineNow <= now && now <= current().lastLine(match.now());
            return inside ? ifStillCode(compiledLine, now) : NONE;
        }
        int line = compiledLine - compiled().firstLine(old);
        if (match.edited()) {
            line = editedFunctions
                    .computeIfAbsent(old, unused -> LineMap.between(linesOf(old), linesOf(match.now())))
                    .currentLine(line);
        }
        return line == NONE ? NONE : ifStillCode(compiledLine, firstLineNow + line);
    }

    private int ifStillCode(int compiledLine, int line) {
        return compiled().hasCode(compiledLine) && !current().hasCode(line) ? NONE : line;
    }

    private static SourceText linesOf(SourceDefinition definition) {
        TextBlock text = definition.tokens.source;
        return SourceText.of(
                text.text().substring(text.offset(definition.firstLine(), 0), text.lineEnd(definition.lastLine())));
    }

    private static @Nullable SourceDefinition outermostFunction(ParsedText parsed, int line) {
        SourceDefinition function = null;
        for (SourceDefinition around = parsed.around(line); around.parent != null; around = around.parent) {
            if (!around.isScope() && parsed.firstLine(around) <= line) {
                function = around;
            }
        }
        return function;
    }

    private boolean exists(int compiledLine) {
        return compiledLine >= 0 && compiledLine < compiledOutline.text().lineCount();
    }

    private ParsedText compiled() {
        return compiledOutline.parsed();
    }

    private ParsedText current() {
        return currentOutline.parsed();
    }

    private DefinitionMatcher matcher() {
        if (matcher == null) {
            matcher = new DefinitionMatcher(compiled(), current());
        }
        return matcher;
    }

    /** Below an unmatched brace, prototypes look like statements and cannot be compared. */
    private boolean attributesDiffer(SourceDefinition old, SourceDefinition now) {
        if (attributes == null) {
            attributes = new InheritedAttributes(compiled(), current());
        }
        return !matcher().bracesUnbalanced() && attributes.differ(old, now);
    }
}
