package dev.sledlens.model;

import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The functions that were compiled from one line, as one mechanism sees them: several for a template or a macro.
 *
 * @param line from 1, in the file as it was compiled
 * @param exact false if the line is that of the opening brace or later, because there are only line tables
 * @param baseNames the first few distinct names, as the source would spell them
 * @param instrumented in table order
 * @param alsoInlinedInto the functions that hold a copy of one with sites; kept only for a mechanism without IDs
 */
public record LineFunctions(
        String mechanism,
        int line,
        boolean exact,
        List<String> baseNames,
        List<CompiledFunction<Present>> instrumented,
        List<CompiledFunction<Absent>> uninstrumented,
        Addresses alsoInlinedInto) {
    public LineFunctions {
        baseNames = List.copyOf(baseNames);
        instrumented = List.copyOf(instrumented);
        uninstrumented = List.copyOf(uninstrumented);
    }

    /** The symbols of those with sites, each name once. None for a mechanism with IDs. */
    public List<TracedSymbol> symbols() {
        Map<String, TracedSymbol> byName = new LinkedHashMap<>();
        for (CompiledFunction<Present> function : instrumented) {
            TracedSymbol symbol = function.instrumentation().symbol();
            if (symbol != null && !symbol.name().isEmpty()) {
                byName.putIfAbsent(symbol.name(), symbol);
            }
        }
        return List.copyOf(byName.values());
    }

    /** For two lines that turn out to be one, as when some units have only line tables. */
    public LineFunctions with(LineFunctions other) {
        List<CompiledFunction<Present>> present = join(instrumented, other.instrumented);
        present.sort(
                Comparator.comparingInt(function -> function.instrumentation().index()));
        Set<String> seen = new HashSet<>();
        present.forEach(function -> seen.add(function.identity().linkageName()));
        List<CompiledFunction<Absent>> absent = join(uninstrumented, other.uninstrumented);
        absent.sort(Comparator.comparing(
                function -> function.instrumentation().cause().fate()));
        absent.removeIf(function -> !seen.add(function.identity().linkageName()));
        List<String> names =
                join(baseNames, other.baseNames).stream().distinct().toList();
        Addresses holders = Addresses.union(List.of(alsoInlinedInto, other.alsoInlinedInto));
        return new LineFunctions(mechanism, line, exact, names, present, absent, holders);
    }

    /** Of some functions without sites, the one that speaks for all: the largest of those with the earliest fate. */
    public static CompiledFunction<Absent> mostTelling(List<CompiledFunction<Absent>> functions) {
        CompiledFunction<Absent> best = functions.get(0);
        for (CompiledFunction<Absent> function : functions) {
            Absent absent = function.instrumentation();
            int order = absent.cause()
                    .fate()
                    .compareTo(best.instrumentation().cause().fate());
            if (order < 0
                    || (order == 0 && absent.size() > best.instrumentation().size())) {
                best = function;
            }
        }
        return best;
    }

    /** One account of some functions without sites. If all are inlined, it has the holders of all. */
    public static Absent absenceOf(List<CompiledFunction<Absent>> functions) {
        Absent best = mostTelling(functions).instrumentation();
        if (best.cause() != Cause.INLINED || functions.size() == 1) {
            return best;
        }
        List<Addresses> holders = new ArrayList<>();
        for (CompiledFunction<Absent> function : functions) {
            holders.add(function.instrumentation().inlinedInto());
        }
        return new Absent(best.mechanism(), Cause.INLINED, 0, Addresses.union(holders), null);
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
