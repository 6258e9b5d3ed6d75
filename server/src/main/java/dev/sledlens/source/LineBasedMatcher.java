package dev.sledlens.source;

import dev.sledlens.source.DefinitionMatcher.Match;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches definitions by the line diff. Used while a brace is unmatched, when the edited text's nesting is wrong. */
final class LineBasedMatcher {
    /** A namespace or type of the compiled text, with its lines there. */
    private record Scope(SourceDefinition definition, String label, int line, int lastLine) {}

    final LineMap lines;

    private final ParsedText compiled;
    private final ParsedText current;
    private final List<Scope> oldScopes = new ArrayList<>();

    LineBasedMatcher(ParsedText compiled, ParsedText current) {
        this.compiled = compiled;
        this.current = current;
        lines = LineMap.between(compiled.text, current.text);
        for (SourceDefinition scope : compiled.scopes()) {
            oldScopes.add(new Scope(scope, scope.label(), compiled.line(scope), compiled.lastLine(scope)));
        }
    }

    /** The candidates that stand on the line of an old definition, or among the lines that replaced it. */
    List<SourceDefinition> inPlaceOf(SourceDefinition old, List<SourceDefinition> candidates) {
        LineMap.Range place = lines.place(compiled.line(old));
        List<SourceDefinition> found = new ArrayList<>();
        for (SourceDefinition candidate : candidates) {
            int line = current.line(candidate);
            if (line >= place.firstLine()
                    && line <= place.lastLine()
                    && candidate.label().equals(old.label())) {
                found.add(candidate);
            }
        }
        return found;
    }

    @Nullable
    Match of(SourceDefinition old) {
        List<SourceDefinition> found = inPlaceOf(old, current.named(old.name));
        if (found.size() != 1 || !staysInItsScopes(old, current.line(found.get(0))) || isInNewScope(found.get(0))) {
            return null;
        }
        SourceDefinition now = found.get(0);
        String text = MatchCriterion.TEXT.of(old, compiled);
        boolean same = text.equals(MatchCriterion.TEXT.of(now, current))
                && copies(compiled, old, text) == copies(current, old, text);
        return new Match(now, !same || mayHaveEnteredOldScope(now));
    }

    private boolean staysInItsScopes(SourceDefinition old, int lineNow) {
        int line = compiled.line(old);
        for (Scope scope : oldScopes) {
            int open = lines.currentLine(scope.line());
            int close = lines.currentLine(scope.lastLine());
            if (scope.line() <= line
                    && line <= scope.lastLine()
                    && !scope.definition().equals(old)) {
                if (open < 0 || lineNow < open || (close >= 0 && lineNow > close)) {
                    return false;
                }
            } else if (open >= 0 && open < lineNow && lineNow < close) {
                return false;
            }
        }
        return true;
    }

    /** Whether a scope was typed around a definition. One whose closing brace is still missing does not count. */
    private boolean isInNewScope(SourceDefinition now) {
        for (SourceDefinition scope = now.parent; scope != null; scope = scope.parent) {
            if (scope.isScope() && lines.isNew(current.line(scope)) && lines.isNew(current.lastLine(scope))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a function may have moved into an existing scope, which the line diff shows as a moved or unclosed one. */
    private boolean mayHaveEnteredOldScope(SourceDefinition now) {
        for (SourceDefinition scope = now.parent; scope != null; scope = scope.parent) {
            if (scope.isScope() && isOldButNotFollowed(scope.label(), current.line(scope))) {
                return true;
            }
        }
        return false;
    }

    private boolean isOldButNotFollowed(String label, int lineNow) {
        boolean old = false;
        for (Scope scope : oldScopes) {
            if (scope.label().equals(label)) {
                if (lines.currentLine(scope.line()) == lineNow && lines.currentLine(scope.lastLine()) >= 0) {
                    return false;
                }
                old = true;
            }
        }
        return old;
    }

    private static int copies(ParsedText parsed, SourceDefinition old, String text) {
        int copies = 0;
        for (SourceDefinition other : parsed.named(old.name)) {
            if (other.last - other.first == old.last - old.first
                    && other.discriminator.equals(old.discriminator)
                    && MatchCriterion.TEXT.of(other, parsed).equals(text)) {
                copies++;
            }
        }
        return copies;
    }
}
