package dev.sledlens.source;

import dev.sledlens.source.Pairing.Match;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** While a brace lacks its partner the current scopes mean nothing, so the compiled ones are followed by their lines. */
final class PairingByLines {
    private final Definitions compiled;
    private final Definitions current;
    private final LineMap lines;

    PairingByLines(Definitions compiled, Definitions current, LineMap lines) {
        this.compiled = compiled;
        this.current = current;
        this.lines = lines;
    }

    /** The candidates that stand on the line of an old definition, or among the lines that replaced it. */
    static List<Definition> inPlaceOf(Definition old, List<Definition> candidates, LineMap lines) {
        SourceOutline.Extent place = lines.place(old.line);
        List<Definition> found = new ArrayList<>();
        for (Definition candidate : candidates) {
            if (candidate.line >= place.firstLine()
                    && candidate.line <= place.lastLine()
                    && candidate.label().equals(old.label())) {
                found.add(candidate);
            }
        }
        return found;
    }

    @Nullable
    Match of(Definition old) {
        List<Definition> found = inPlaceOf(old, current.named(old.name), lines);
        if (found.size() != 1 || !staysInItsScopes(old, found.get(0).line) || isInNewScope(found.get(0))) {
            return null;
        }
        Definition now = found.get(0);
        String text = Likeness.TEXT.of(old);
        boolean same = text.equals(Likeness.TEXT.of(now)) && copies(compiled, old, text) == copies(current, old, text);
        return new Match(now, !same || mayHaveEnteredOldScope(now));
    }

    private boolean staysInItsScopes(Definition old, int lineNow) {
        for (Definition scope : compiled.scopes) {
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

    /** A scope that has only been opened is still being typed, and holds nothing yet. */
    private boolean isInNewScope(Definition now) {
        for (Definition scope = now.parent; scope != null; scope = scope.parent) {
            if (scope.isScope() && lines.isNew(scope.line) && lines.isNew(scope.lastLine())) {
                return true;
            }
        }
        return false;
    }

    /** A function that moves into a scope looks to the line map as if the scope had moved, or had lost its end. */
    private boolean mayHaveEnteredOldScope(Definition now) {
        for (Definition scope = now.parent; scope != null; scope = scope.parent) {
            boolean known = false;
            boolean followed = false;
            for (Definition before : compiled.scopes) {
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

    private static int copies(Definitions definitions, Definition old, String text) {
        int copies = 0;
        for (Definition other : definitions.named(old.name)) {
            if (other.last - other.first == old.last - old.first
                    && other.distinction.equals(old.distinction)
                    && Likeness.TEXT.of(other).equals(text)) {
                copies++;
            }
        }
        return copies;
    }
}
