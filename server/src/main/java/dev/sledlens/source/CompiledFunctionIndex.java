package dev.sledlens.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Narrows the functions of a compiled text down to those that may now be on some lines of an edited text, so that a
 * hover tracks a few functions and not all.
 *
 * <p>It relies on how {@link FunctionTracker} follows a function: to a definition of the same name or, if the text
 * does not spell the function out, to an equal line.
 */
public final class CompiledFunctionIndex {
    private final Map<String, List<Integer>> byLabel = new HashMap<>();
    private final Map<String, List<Integer>> byLineText = new HashMap<>();

    /** {@code functions} are given by their lines in the compiled text. */
    public CompiledFunctionIndex(SourceOutline compiled, List<SourceOutline.Function> functions) {
        for (int i = 0; i < functions.size(); i++) {
            SourceOutline.Function function = functions.get(i);
            List<SourceDefinition> definitions = compiled.parsed().definitionsOf(function.line(), function.name());
            for (SourceDefinition definition : definitions) {
                add(byLabel, labelOf(definition), i);
            }
            if (definitions.isEmpty()) {
                int lastLine = compiled.extent(function.line(), function.name()).lastLine();
                for (int line = function.line(); line <= lastLine; line++) {
                    add(byLineText, compiled.text().line(line), i);
                }
            }
        }
    }

    /** The indexes of the functions that may have a part on these lines, both included. None that has is missing. */
    public BitSet candidates(SourceOutline current, int firstLine, int lastLine) {
        BitSet found = new BitSet();
        for (SourceDefinition definition : current.parsed().overlapping(firstLine, lastLine)) {
            byLabel.getOrDefault(labelOf(definition), List.of()).forEach(found::set);
        }
        int end = byLineText.isEmpty() ? 0 : Math.min(lastLine, current.text().lineCount() - 1) + 1;
        for (int line = Math.max(firstLine, 0); line < end; line++) {
            byLineText.getOrDefault(current.text().line(line), List.of()).forEach(found::set);
        }
        return found;
    }

    /** Those that an edit of these lines can move or mark: the {@link #candidates}, and those with a prototype there. */
    public BitSet dependingOn(SourceOutline current, int firstLine, int lastLine) {
        BitSet found = candidates(current, firstLine, lastLine);
        for (String name : current.parsed().prototypeNames(firstLine, lastLine)) {
            for (SourceDefinition definition : current.parsed().named(name)) {
                byLabel.getOrDefault(labelOf(definition), List.of()).forEach(found::set);
            }
        }
        return found;
    }

    /** All lambdas have one label, so they go by that of the function around them. */
    private static String labelOf(SourceDefinition definition) {
        return definition.isAnonymous() && definition.owner().kind != SourceDefinition.Kind.FILE
                ? labelOf(definition.owner())
                : definition.label();
    }

    private static void add(Map<String, List<Integer>> index, String key, int function) {
        index.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(function);
    }
}
