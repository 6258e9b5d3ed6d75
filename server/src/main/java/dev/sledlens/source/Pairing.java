package dev.sledlens.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the definitions of a compiled text with those of the current one. Only definitions of one full name are
 * compared, and a pair is made only where neither has a second candidate.
 */
final class Pairing {
    record Match(Definition now, boolean edited) {}

    private final Definitions compiled;
    private final Definitions current;
    private final Map<Definition, Match> matches = new HashMap<>();
    private final Set<Definition> tried = new HashSet<>();
    private final Set<Definition> taken = new HashSet<>();
    private @Nullable LineMap lines;

    Pairing(Definitions compiled, Definitions current) {
        this.compiled = compiled;
        this.current = current;
    }

    LineMap lines() {
        if (lines == null) {
            lines = LineMap.between(compiled.tokens.source, current.tokens.source);
        }
        return lines;
    }

    boolean lacksABrace() {
        return compiled.tokens.strayBraces() != current.tokens.strayBraces();
    }

    @Nullable
    Match of(Definition old) {
        if (old == compiled.file) {
            return new Match(current.file, true);
        }
        if (tried.add(old)) {
            Definition owner = old.owner();
            if (owner == compiled.file && lacksABrace()) {
                Match match = new PairingByLines(compiled, current, lines()).of(old);
                if (match != null) {
                    matches.put(old, match);
                }
            } else {
                Match ownerNow = of(owner);
                if (ownerNow != null) {
                    pair(owner.members(old.key()), ownerNow.now().members(old.key()), ownerNow.edited());
                }
            }
        }
        return matches.get(old);
    }

    private void pair(List<Definition> olds, List<Definition> news, boolean ownerEdited) {
        tried.addAll(olds);
        if (!ownerEdited && olds.size() == news.size()) {
            for (int i = 0; i < olds.size(); i++) {
                match(olds.get(i), news.get(i), false);
            }
        } else if (olds.size() == 1 && news.size() == 1 && !olds.get(0).isAnonymous()) {
            match(olds.get(0), news.get(0), !Likeness.TEXT.of(olds.get(0)).equals(Likeness.TEXT.of(news.get(0))));
        } else {
            for (Likeness likeness : Likeness.values()) {
                pairBy(likeness, free(olds), free(news));
            }
            pairByPlace(free(olds), free(news));
        }
    }

    private void pairBy(Likeness likeness, List<Definition> olds, List<Definition> news) {
        if (olds.isEmpty()) {
            return;
        }
        Map<String, List<Definition>> after = groups(likeness, news);
        for (Map.Entry<String, List<Definition>> before : groups(likeness, olds).entrySet()) {
            List<Definition> alike = after.getOrDefault(before.getKey(), List.of());
            if (before.getValue().size() == 1 && alike.size() == 1) {
                match(before.getValue().get(0), alike.get(0), !likeness.meansUnedited());
            }
        }
    }

    private static Map<String, List<Definition>> groups(Likeness likeness, List<Definition> definitions) {
        Map<String, List<Definition>> groups = new HashMap<>();
        for (Definition definition : definitions) {
            Definition.addTo(groups, likeness.of(definition), definition);
        }
        return groups;
    }

    private void pairByPlace(List<Definition> olds, List<Definition> news) {
        Map<Definition, List<Definition>> claims = new HashMap<>();
        for (Definition old : olds) {
            List<Definition> candidates = PairingByLines.inPlaceOf(old, news, lines());
            if (candidates.size() == 1) {
                Definition.addTo(claims, candidates.get(0), old);
            }
        }
        for (Map.Entry<Definition, List<Definition>> claim : claims.entrySet()) {
            if (claim.getValue().size() == 1) {
                match(claim.getValue().get(0), claim.getKey(), true);
            }
        }
    }

    private List<Definition> free(List<Definition> definitions) {
        List<Definition> free = new ArrayList<>();
        for (Definition definition : definitions) {
            if (!taken.contains(definition)) {
                free.add(definition);
            }
        }
        return free;
    }

    private void match(Definition old, Definition now, boolean edited) {
        matches.put(old, new Match(now, edited));
        taken.add(old);
        taken.add(now);
    }
}
