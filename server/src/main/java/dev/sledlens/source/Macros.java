package dev.sledlens.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The macros that a text defines, or some texts together. */
final class Macros {
    /**
     * One #define.
     *
     * @param replacement all that follows the name, parameters included
     * @param words the identifiers in the replacement
     */
    record Macro(boolean hasParameters, String replacement, List<String> words) {}

    private final List<Map<String, List<Macro>>> tables;
    private final SegmentIndex<Macro> byName;

    Macros(List<Map<String, List<Macro>>> ofSegments) {
        tables = ofSegments.stream().filter(table -> !table.isEmpty()).toList();
        byName = new SegmentIndex<>(tables);
    }

    static Macros together(List<Macros> parts) {
        return new Macros(parts.stream().flatMap(part -> part.tables.stream()).toList());
    }

    /** A quick test, which may also fail for equal macros if the texts are cut into segments differently. */
    boolean isSameAs(Macros other) {
        return tables.equals(other.tables);
    }

    /** The replacement of an object-like macro. Of several definitions the longest, as the others tend to be empty. */
    @Nullable
    String replacement(String name) {
        String longest = "";
        for (Macro macro : byName.get(name)) {
            if (!macro.hasParameters() && macro.replacement().length() > longest.length()) {
                longest = macro.replacement();
            }
        }
        return longest.isEmpty() ? null : longest;
    }

    /** All definitions that the expansion of a word may use, as one string. Empty for a word that is no macro. */
    String definitionsBehind(String word) {
        if (byName.get(word).isEmpty()) {
            return "";
        }
        StringBuilder definitions = new StringBuilder();
        Set<String> seen = new HashSet<>(Set.of(word));
        Deque<String> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            for (Macro macro : byName.get(pending.remove())) {
                definitions.append(macro.replacement()).append('\n');
                macro.words().stream().filter(seen::add).forEach(pending::add);
            }
        }
        return definitions.toString();
    }
}
