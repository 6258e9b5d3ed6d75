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

    private final SourceOutline compiled;
    private final SourceOutline current;
    private final boolean unchanged;
    private final Map<SourceDefinition, LineMap> editedFunctions = new HashMap<>();
    private @Nullable DefinitionMatcher matcher;

    public FunctionTracker(SourceText compiled, SourceText current, Language language) {
        this.compiled = SourceOutline.of(compiled, language);
        this.current = SourceOutline.of(current, language);
        unchanged = compiled.sameLines(current);
    }

    /** Null if the function is gone, or cannot be told from another. */
    public synchronized @Nullable Tracked track(int compiledLine, String baseName) {
        if (unchanged) {
            return exists(compiledLine) ? new Tracked(compiledLine, false) : null;
        }
        List<SourceDefinition> sources = compiled.parsed().definitionsOf(compiledLine, baseName);
        if (sources.isEmpty()) {
            return trackLines(
                    compiledLine, compiled.extent(compiledLine, baseName).lastLine());
        }
        int line = NONE;
        boolean edited = false;
        for (SourceDefinition source : sources) {
            Match match = matcher().of(source);
            if (match != null && line == NONE) {
                line = match.now().line;
            }
            edited |= match == null || match.edited() || match.now().line != line;
        }
        return line == NONE ? null : new Tracked(line, edited);
    }

    /** Where a line of a function is now: -1 if the line was changed or the function is gone. */
    public synchronized int currentLine(int compiledLine, int functionLine, String baseName) {
        if (unchanged) {
            return currentLine(compiledLine);
        }
        for (SourceDefinition source : compiled.parsed().definitionsOf(functionLine, baseName)) {
            if (source.kind != Kind.TYPE && source.firstLine() <= compiledLine && compiledLine <= source.lastLine()) {
                Match match = matcher().of(source);
                return match == null ? NONE : lineWithin(source, match, compiledLine);
            }
        }
        return track(functionLine, baseName) == null ? NONE : currentLine(compiledLine);
    }

    /** Where any line is now: -1 if it was changed, deleted or commented out. */
    public synchronized int currentLine(int compiledLine) {
        if (unchanged || !exists(compiledLine)) {
            return exists(compiledLine) ? compiledLine : NONE;
        }
        SourceDefinition function = outermostFunction(compiled, compiledLine);
        Match match = function == null ? null : matcher().of(function);
        if (function != null && match != null) {
            return lineWithin(function, match, compiledLine);
        }
        int line = ifStillCode(compiledLine, matcher().lines().currentLine(compiledLine));
        // A renamed function keeps its lines. Those of a deleted function must not match equal lines of another.
        SourceDefinition host = line == NONE ? null : outermostFunction(current, line);
        boolean hostIsOld =
                host != null && !compiled.parsed().file.members(host.key()).isEmpty();
        return function != null && hostIsOld ? NONE : line;
    }

    /** For a function that the text does not spell out, such as a lambda from a macro or a variable's initializer. */
    private @Nullable Tracked trackLines(int first, int last) {
        int line = currentLine(first);
        if (line == NONE) {
            return null;
        }
        SourceDefinition before = compiled.parsed().around(first);
        SourceDefinition after = current.parsed().around(line);
        if (!before.key().equals(after.key())) {
            return null;
        }
        boolean edited = condition(compiled, first) != condition(current, line)
                || copies(compiled, first) != copies(current, line);
        for (int i = 1; first + i <= last; i++) {
            edited |= currentLine(first + i) != line + i;
        }
        return new Tracked(line, edited);
    }

    private static long condition(SourceOutline outline, int line) {
        Tokens tokens = outline.parsed().tokens;
        return tokens.directives.condition(tokens.firstFrom(line));
    }

    /** How many lines of the same function or scope are equal to this one. */
    private static int copies(SourceOutline outline, int line) {
        SourceDefinition around = outline.parsed().around(line);
        SourceText text = outline.text();
        boolean wholeFile = around.kind == Kind.FILE;
        int last = wholeFile ? text.lineCount() - 1 : around.lastLine();
        int copies = 0;
        for (int other = wholeFile ? 0 : around.firstLine(); other <= last; other++) {
            copies += text.sameLine(line, text, other) ? 1 : 0;
        }
        return copies;
    }

    private int lineWithin(SourceDefinition old, Match match, int compiledLine) {
        if (match.edited() && matcher().bracesUnbalanced()) {
            // The function may seem to run on to the end of a later one, whose closing brace is not its own.
            int now = matcher().lines().currentLine(compiledLine);
            boolean inside =
                    match.now().firstLine() <= now && now <= match.now().lastLine();
            return inside ? ifStillCode(compiledLine, now) : NONE;
        }
        int line = compiledLine - old.firstLine();
        if (match.edited()) {
            LineMap lines = editedFunctions.get(old);
            if (lines == null) {
                lines = LineMap.between(linesOf(old), linesOf(match.now()));
                editedFunctions.put(old, lines);
            }
            line = lines.currentLine(line);
        }
        return line == NONE ? NONE : ifStillCode(compiledLine, match.now().firstLine() + line);
    }

    private int ifStillCode(int compiledLine, int line) {
        boolean lost = compiled.parsed().tokens.hasCode(compiledLine)
                && !current.parsed().tokens.hasCode(line);
        return lost ? NONE : line;
    }

    private static SourceText linesOf(SourceDefinition definition) {
        SourceText text = definition.tokens.source;
        return SourceText.of(
                text.text().substring(text.offset(definition.firstLine(), 0), text.lineEnd(definition.lastLine())));
    }

    private static @Nullable SourceDefinition outermostFunction(SourceOutline outline, int line) {
        SourceDefinition function = null;
        for (SourceDefinition around = outline.parsed().around(line); around.parent != null; around = around.parent) {
            if (!around.isScope() && around.firstLine() <= line) {
                function = around;
            }
        }
        return function;
    }

    private boolean exists(int compiledLine) {
        return compiledLine >= 0 && compiledLine < compiled.text().lineCount();
    }

    private DefinitionMatcher matcher() {
        if (matcher == null) {
            matcher = new DefinitionMatcher(compiled.parsed(), current.parsed());
        }
        return matcher;
    }
}
