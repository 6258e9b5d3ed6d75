package dev.sledlens.documents;

import dev.sledlens.model.LineFunctions;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds functions in a text by their names, where the debug information's lines cannot be taken as they are. */
public final class NameLines {
    private static final int NOWHERE = -1;

    private NameLines() {}

    /** Of the names of a line's functions, the one that is written there: a function's before that of its lambda. */
    public static String nameOn(LineFunctions compiled, SourceText text) {
        for (int i = 0; i < compiled.baseNames().size() && compiled.baseNames().size() > 1; i++) {
            if (text.line(compiled.line() - 1).contains(compiled.baseNames().get(i))) {
                return compiled.baseNames().get(i);
            }
        }
        return compiled.baseNames().get(0);
    }

    /** The line, from 0, of a function's name in the text that was compiled. {@code recorded} counts from 1. */
    public static int lineOf(int recorded, boolean exact, String name, SourceOutline outline) {
        return exact ? outline.nameLine(recorded - 1, name) : outline.definitionAround(recorded - 1, name);
    }

    private static int lineOf(LineFunctions compiled, String name, SourceOutline outline) {
        return lineOf(compiled.line(), compiled.exact(), name, outline);
    }

    /** False if some function cannot have been compiled from its line of this text, or most are not seen there. */
    public static boolean agree(List<LineFunctions> functions, SourceText text, Language language) {
        SourceOutline outline = SourceOutline.of(text, language);
        int unseen = 0;
        for (LineFunctions compiled : functions) {
            String line = text.line(compiled.line() - 1);
            String name = nameOn(compiled, text);
            if (line.isBlank()) {
                return false;
            }
            // An implicit destructor or operator stands on the line of its class.
            if (!line.contains(name.replace("~", "")) && !name.startsWith("operator")) {
                if (outline.name(lineOf(compiled, name, outline), name) == null
                        && !outline.isOutlined(compiled.line() - 1)) {
                    if (compiled.exact() && !areAllCompiled(name, functions, outline)) {
                        return false;
                    }
                    unseen++;
                }
            }
        }
        // Macros can hide some names. If most are missing, it is another file of this name.
        return 2 * unseen <= functions.size();
    }

    /** If so, a further function of that name has not moved to a written one: a macro made it, or the compiler. */
    private static boolean areAllCompiled(String name, List<LineFunctions> functions, SourceOutline outline) {
        Set<Integer> written = new HashSet<>(outline.definitions(name));
        for (int i = 0; i < functions.size() && !written.isEmpty(); i++) {
            if (functions.get(i).baseNames().contains(name)) {
                written.remove(lineOf(functions.get(i), name, outline));
            }
        }
        return written.isEmpty();
    }

    /**
     * The lines of functions in a text that differs from the compiled one in unknown ways, or -1. Namesakes are paired
     * in order if there are still as many. The others stay only if nothing at all has moved.
     */
    public static int[] find(List<LineFunctions> functions, SourceOutline outline) {
        Map<String, List<Integer>> byName = new HashMap<>();
        for (int i = 0; i < functions.size(); i++) {
            byName.computeIfAbsent(functions.get(i).baseNames().get(0), name -> new ArrayList<>())
                    .add(i);
        }
        int[] lines = new int[functions.size()];
        Arrays.fill(lines, NOWHERE);
        boolean moved = false;
        for (Map.Entry<String, List<Integer>> namesakes : byName.entrySet()) {
            List<Integer> definitions = outline.definitions(namesakes.getKey());
            for (int i = 0;
                    i < definitions.size()
                            && definitions.size() == namesakes.getValue().size();
                    i++) {
                int function = namesakes.getValue().get(i);
                lines[function] = definitions.get(i);
                moved |= lines[function] != functions.get(function).line() - 1;
            }
        }
        for (int i = 0; i < lines.length && !moved; i++) {
            LineFunctions compiled = functions.get(i);
            if (lines[i] == NOWHERE && isStillThere(compiled, outline)) {
                lines[i] = compiled.line() - 1;
            }
        }
        return lines;
    }

    private static boolean isStillThere(LineFunctions compiled, SourceOutline outline) {
        return outline.name(compiled.line() - 1, compiled.baseNames().get(0)) != null;
    }
}
