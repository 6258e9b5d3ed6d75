package dev.sledlens.documents;

import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.source.FunctionFinder;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import dev.sledlens.source.SwappedOverloads;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds functions in a text by their names, where the debug information's lines cannot be taken as they are. */
public final class NameLines {
    /** The instances of a template differ only in their arguments, so a few say all that there is to say. */
    private static final int MAX_SYMBOLS_PER_LINE = 4;

    private NameLines() {}

    /** Of the names of a line's functions, the one that is written there: a function's before that of its lambda. */
    public static String nameOn(LineFunctions compiled, String line) {
        List<String> names = compiled.baseNames();
        for (String name : names) {
            if (line.contains(name)) {
                return name;
            }
        }
        return names.get(0);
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
            String name = nameOn(compiled, line);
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
        return 2 * unseen <= functions.size() && !SwappedOverloads.areIn(outline, withSymbols(functions));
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

    /** The lines of functions in a text that differs from the compiled one in unknown ways, or -1. */
    public static int[] find(List<LineFunctions> functions, SourceOutline outline) {
        return new FunctionFinder(outline).find(withSymbols(functions));
    }

    private static List<FunctionFinder.CompiledLine> withSymbols(List<LineFunctions> functions) {
        List<FunctionFinder.CompiledLine> lines = new ArrayList<>();
        for (LineFunctions compiled : functions) {
            List<String> symbols = new ArrayList<>();
            addSymbols(compiled.instrumented(), symbols);
            addSymbols(compiled.uninstrumented(), symbols);
            lines.add(new FunctionFinder.CompiledLine(
                    compiled.line() - 1, compiled.baseNames().get(0), symbols));
        }
        return lines;
    }

    private static void addSymbols(List<? extends CompiledFunction<?>> functions, List<String> symbols) {
        for (int i = 0; i < functions.size() && symbols.size() < MAX_SYMBOLS_PER_LINE; i++) {
            String symbol = functions.get(i).identity().linkageName();
            if (!symbol.isEmpty()) {
                symbols.add(symbol);
            }
        }
    }
}
