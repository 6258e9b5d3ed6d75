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
final class DefinitionMatcher {
    record Match(SourceDefinition now, boolean edited) {}

    private final DefinitionTree compiled;
    private final DefinitionTree current;
    private final Map<SourceDefinition, Match> matches = new HashMap<>();
    private final Set<SourceDefinition> tried = new HashSet<>();
    private final Set<SourceDefinition> taken = new HashSet<>();
    private @Nullable LineMap lines;

    DefinitionMatcher(DefinitionTree compiled, DefinitionTree current) {
        this.compiled = compiled;
        this.current = current;
    }

    LineMap lines() {
        if (lines == null) {
            lines = LineMap.between(compiled.tokens.source, current.tokens.source);
        }
        return lines;
    }

    boolean bracesUnbalanced() {
        return compiled.tokens.strayBraces() != current.tokens.strayBraces();
    }

    @Nullable
    Match of(SourceDefinition old) {
        if (old == compiled.file) {
            return new Match(current.file, true);
        }
        if (tried.add(old)) {
            SourceDefinition owner = old.owner();
            if (owner == compiled.file && bracesUnbalanced()) {
                Match match = new LineBasedMatcher(compiled, current, lines()).of(old);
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

    private void pair(List<SourceDefinition> olds, List<SourceDefinition> news, boolean ownerEdited) {
        tried.addAll(olds);
        if (!ownerEdited && olds.size() == news.size()) {
            for (int i = 0; i < olds.size(); i++) {
                match(olds.get(i), news.get(i), false);
            }
        } else if (olds.size() == 1 && news.size() == 1 && !olds.get(0).isAnonymous()) {
            match(
                    olds.get(0),
                    news.get(0),
                    !MatchCriterion.TEXT.of(olds.get(0)).equals(MatchCriterion.TEXT.of(news.get(0))));
        } else {
            for (MatchCriterion criterion : MatchCriterion.values()) {
                pairBy(criterion, free(olds), free(news));
            }
            pairByPlace(free(olds), free(news));
        }
    }

    private void pairBy(MatchCriterion criterion, List<SourceDefinition> olds, List<SourceDefinition> news) {
        if (olds.isEmpty()) {
            return;
        }
        Map<String, List<SourceDefinition>> after = groups(criterion, news);
        for (Map.Entry<String, List<SourceDefinition>> before :
                groups(criterion, olds).entrySet()) {
            List<SourceDefinition> alike = after.getOrDefault(before.getKey(), List.of());
            if (before.getValue().size() == 1 && alike.size() == 1) {
                match(before.getValue().get(0), alike.get(0), !criterion.meansUnedited());
            }
        }
    }

    private static Map<String, List<SourceDefinition>> groups(
            MatchCriterion criterion, List<SourceDefinition> definitions) {
        Map<String, List<SourceDefinition>> groups = new HashMap<>();
        for (SourceDefinition definition : definitions) {
            SourceDefinition.addTo(groups, criterion.of(definition), definition);
        }
        return groups;
    }

    private void pairByPlace(List<SourceDefinition> olds, List<SourceDefinition> news) {
        Map<SourceDefinition, List<SourceDefinition>> claims = new HashMap<>();
        for (SourceDefinition old : olds) {
            List<SourceDefinition> candidates = LineBasedMatcher.inPlaceOf(old, news, lines());
            if (candidates.size() == 1) {
                SourceDefinition.addTo(claims, candidates.get(0), old);
            }
        }
        for (Map.Entry<SourceDefinition, List<SourceDefinition>> claim : claims.entrySet()) {
            if (claim.getValue().size() == 1) {
                match(claim.getValue().get(0), claim.getKey(), true);
            }
        }
    }

    private List<SourceDefinition> free(List<SourceDefinition> definitions) {
        List<SourceDefinition> free = new ArrayList<>();
        for (SourceDefinition definition : definitions) {
            if (!taken.contains(definition)) {
                free.add(definition);
            }
        }
        return free;
    }

    private void match(SourceDefinition old, SourceDefinition now, boolean edited) {
        matches.put(old, new Match(now, edited));
        taken.add(old);
        taken.add(now);
    }
}
