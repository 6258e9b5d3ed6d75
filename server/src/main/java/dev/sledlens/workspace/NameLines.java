package dev.sledlens.workspace;

import dev.sledlens.program.LineSites;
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
final class NameLines {
    private static final int NOWHERE = -1;

    private NameLines() {}

    /** Of the names of a line's functions, the one that is written there: a function's before that of its lambda. */
    static String nameOn(LineSites sites, SourceText text) {
        for (int i = 0; i < sites.baseNames().size() && sites.baseNames().size() > 1; i++) {
            if (text.line(sites.line() - 1).contains(sites.baseNames().get(i))) {
                return sites.baseNames().get(i);
            }
        }
        return sites.baseNames().get(0);
    }

    /** The line of a function's name in the text that was compiled. */
    static int lineOf(LineSites sites, String name, SourceOutline outline) {
        return sites.exact()
                ? outline.nameLine(sites.line() - 1, name)
                : outline.definitionAround(sites.line() - 1, name);
    }

    /** False if some function cannot have been compiled from its line of this text, or most are not seen there. */
    static boolean agree(List<LineSites> functions, SourceText text, Language language) {
        SourceOutline outline = SourceOutline.of(text, language);
        int unseen = 0;
        for (LineSites sites : functions) {
            String line = text.line(sites.line() - 1);
            String name = nameOn(sites, text);
            if (line.isBlank()) {
                return false;
            }
            // An implicit destructor or operator stands on the line of its class.
            if (!line.contains(name.replace("~", "")) && !name.startsWith("operator")) {
                if (outline.name(lineOf(sites, name, outline), name) == null && !outline.isOutlined(sites.line() - 1)) {
                    if (sites.exact() && !areAllCompiled(name, functions, outline)) {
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
    private static boolean areAllCompiled(String name, List<LineSites> functions, SourceOutline outline) {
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
    static int[] find(List<LineSites> functions, SourceOutline outline) {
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
            LineSites sites = functions.get(i);
            if (lines[i] == NOWHERE && isStillThere(sites, outline)) {
                lines[i] = sites.line() - 1;
            }
        }
        return lines;
    }

    private static boolean isStillThere(LineSites sites, SourceOutline outline) {
        return outline.name(sites.line() - 1, sites.baseNames().get(0)) != null;
    }
}
