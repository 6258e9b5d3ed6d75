package dev.sledlens.source;

import dev.sledlens.source.SourceDefinition.Kind;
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

    private final ParsedText compiled;
    private final ParsedText current;
    private final Map<SourceDefinition, Match> matches = new HashMap<>();
    private final Set<SourceDefinition> tried = new HashSet<>();
    /** The definitions of the current text that have a match. */
    private final Set<SourceDefinition> taken = new HashSet<>();

    private @Nullable LineBasedMatcher byLines;

    DefinitionMatcher(ParsedText compiled, ParsedText current) {
        this.compiled = compiled;
        this.current = current;
    }

    LineMap lines() {
        return byLines().lines;
    }

    boolean bracesUnbalanced() {
        return compiled.strayBraces != current.strayBraces;
    }

    @Nullable
    Match of(SourceDefinition old) {
        if (old.kind == Kind.FILE) {
            return new Match(old, true);
        }
        if (tried.add(old)) {
            SourceDefinition owner = old.owner();
            if (owner.kind == Kind.FILE && bracesUnbalanced()) {
                Match match = byLines().of(old);
                if (match != null) {
                    matches.put(old, match);
                }
            } else {
                Match ownerNow = of(owner);
                if (ownerNow != null) {
                    pair(
                            compiled.members(owner, old.key()),
                            current.members(ownerNow.now(), old.key()),
                            ownerNow.edited());
                }
            }
        }
        return matches.get(old);
    }

    private LineBasedMatcher byLines() {
        if (byLines == null) {
            byLines = new LineBasedMatcher(compiled, current);
        }
        return byLines;
    }

    private void pair(List<SourceDefinition> olds, List<SourceDefinition> news, boolean ownerEdited) {
        tried.addAll(olds);
        if (!ownerEdited && olds.size() == news.size()) {
            for (int i = 0; i < olds.size(); i++) {
                match(olds.get(i), news.get(i), false);
            }
        } else if (olds.size() == 1 && news.size() == 1 && !olds.get(0).isAnonymous()) {
            match(olds.get(0), news.get(0), !hasSameText(olds.get(0), news.get(0)));
        } else {
            for (MatchCriterion criterion : MatchCriterion.values()) {
                pairBy(criterion, unmatched(olds), free(news));
            }
            pairByPlace(unmatched(olds), free(news));
        }
    }

    /** In a segment that both texts share, the two are one object. */
    private boolean hasSameText(SourceDefinition old, SourceDefinition now) {
        return old.equals(now) || MatchCriterion.TEXT.of(old, compiled).equals(MatchCriterion.TEXT.of(now, current));
    }

    private void pairBy(MatchCriterion criterion, List<SourceDefinition> olds, List<SourceDefinition> news) {
        if (olds.isEmpty()) {
            return;
        }
        Map<String, List<SourceDefinition>> after = groups(criterion, news, current);
        groups(criterion, olds, compiled).forEach((key, before) -> {
            List<SourceDefinition> alike = after.getOrDefault(key, List.of());
            if (before.size() == 1 && alike.size() == 1) {
                match(before.get(0), alike.get(0), !criterion.meansUnedited());
            }
        });
    }

    private static Map<String, List<SourceDefinition>> groups(
            MatchCriterion criterion, List<SourceDefinition> definitions, ParsedText text) {
        Map<String, List<SourceDefinition>> groups = new HashMap<>();
        for (SourceDefinition definition : definitions) {
            SourceDefinition.addTo(groups, criterion.of(definition, text), definition);
        }
        return groups;
    }

    private void pairByPlace(List<SourceDefinition> olds, List<SourceDefinition> news) {
        Map<SourceDefinition, List<SourceDefinition>> claims = new HashMap<>();
        for (int i = 0; i < olds.size() && !news.isEmpty(); i++) {
            List<SourceDefinition> candidates = byLines().inPlaceOf(olds.get(i), news);
            if (candidates.size() == 1) {
                SourceDefinition.addTo(claims, candidates.get(0), olds.get(i));
            }
        }
        claims.forEach((now, claimants) -> {
            if (claimants.size() == 1) {
                match(claimants.get(0), now, true);
            }
        });
    }

    private List<SourceDefinition> unmatched(List<SourceDefinition> olds) {
        return olds.stream().filter(old -> !matches.containsKey(old)).toList();
    }

    private List<SourceDefinition> free(List<SourceDefinition> news) {
        return news.stream().filter(now -> !taken.contains(now)).toList();
    }

    private void match(SourceDefinition old, SourceDefinition now, boolean edited) {
        matches.put(old, new Match(now, edited));
        taken.add(now);
    }
}
