package dev.sledlens.source;

import dev.sledlens.source.DefinitionMatcher.Match;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches definitions by the line diff. Used while a brace is unmatched, when the edited text's nesting is wrong. */
final class LineBasedMatcher {
    private final DefinitionTree compiled;
    private final DefinitionTree current;
    private final LineMap lines;

    LineBasedMatcher(DefinitionTree compiled, DefinitionTree current, LineMap lines) {
        this.compiled = compiled;
        this.current = current;
        this.lines = lines;
    }

    /** The candidates that stand on the line of an old definition, or among the lines that replaced it. */
    static List<SourceDefinition> inPlaceOf(SourceDefinition old, List<SourceDefinition> candidates, LineMap lines) {
        LineMap.Range place = lines.place(old.line);
        List<SourceDefinition> found = new ArrayList<>();
        for (SourceDefinition candidate : candidates) {
            if (candidate.line >= place.firstLine()
                    && candidate.line <= place.lastLine()
                    && candidate.label().equals(old.label())) {
                found.add(candidate);
            }
        }
        return found;
    }

    @Nullable
    Match of(SourceDefinition old) {
        List<SourceDefinition> found = inPlaceOf(old, current.named(old.name), lines);
        if (found.size() != 1 || !staysInItsScopes(old, found.get(0).line) || isInNewScope(found.get(0))) {
            return null;
        }
        SourceDefinition now = found.get(0);
        String text = MatchCriterion.TEXT.of(old);
        boolean same =
                text.equals(MatchCriterion.TEXT.of(now)) && copies(compiled, old, text) == copies(current, old, text);
        return new Match(now, !same || mayHaveEnteredOldScope(now));
    }

    private boolean staysInItsScopes(SourceDefinition old, int lineNow) {
        for (SourceDefinition scope : compiled.scopes) {
            int open = lines.currentLine(scope.line);
            if (scope.nameFirst < old.nameFirst && old.nameFirst < scope.last) {
                int close = lines.currentLine(scope.lastLine());
                if (open < 0 || lineNow < open || (close >= 0 && lineNow > close)) {
                    return false;
                }
            } else if (open >= 0 && open < lineNow && lineNow < lines.currentLine(scope.lastLine())) {
                return false;
            }
        }
        return true;
    }

    /** Whether a scope was typed around a definition. One whose closing brace is still missing does not count. */
    private boolean isInNewScope(SourceDefinition now) {
        for (SourceDefinition scope = now.parent; scope != null; scope = scope.parent) {
            if (scope.isScope() && lines.isNew(scope.line) && lines.isNew(scope.lastLine())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a function may have moved into an existing scope, which the line diff shows as a moved or unclosed scope. */
    private boolean mayHaveEnteredOldScope(SourceDefinition now) {
        for (SourceDefinition scope = now.parent; scope != null; scope = scope.parent) {
            boolean known = false;
            boolean followed = false;
            for (SourceDefinition before : compiled.scopes) {
                if (scope.isScope() && before.label().equals(scope.label())) {
                    known = true;
                    followed |=
                            lines.currentLine(before.line) == scope.line && lines.currentLine(before.lastLine()) >= 0;
                }
            }
            if (known && !followed) {
                return true;
            }
        }
        return false;
    }

    private static int copies(DefinitionTree definitions, SourceDefinition old, String text) {
        int copies = 0;
        for (SourceDefinition other : definitions.named(old.name)) {
            if (other.last - other.first == old.last - old.first
                    && other.discriminator.equals(old.discriminator)
                    && MatchCriterion.TEXT.of(other).equals(text)) {
                copies++;
            }
        }
        return copies;
    }
}
