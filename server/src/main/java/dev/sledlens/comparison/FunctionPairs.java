package dev.sledlens.comparison;

import dev.sledlens.attribution.NamedRun;
import dev.sledlens.attribution.NamedRun.NamedFunction;
import dev.sledlens.attribution.RecordedNames;
import dev.sledlens.builddiff.FunctionMatcher;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.stored.RecordedFunction;
import dev.sledlens.stored.RecordedObject;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds each function of one run in the other. A function is its number in its run, and 0 is none. */
final class FunctionPairs {
    /** One run's half. */
    static final class Half {
        final NamedRun run;
        private final int[] partners;
        private final BitSet uncalledInOther = new BitSet();

        /** By the object's path, which is unique in a run. */
        private final Map<String, Listing> listings = new LinkedHashMap<>();

        private Half(NamedRun run) {
            this.run = run;
            partners = new int[run.functions().size() + 1];
            for (RecordedObject object : run.completeObjects()) {
                listings.put(object.path(), new Listing(object, new HashMap<>()));
            }
            for (int number = 1; number < partners.length; number++) {
                NamedFunction function = function(number);
                listings.computeIfAbsent(
                                function.object().path(), path -> new Listing(function.object(), new HashMap<>()))
                        .numbers()
                        .put(function.recorded(), number);
            }
        }

        NamedFunction function(int number) {
            return run.functions().get(number - 1);
        }

        int partner(int number) {
            return partners[number];
        }

        /** Whether the other run is known to have had sleds for a function that it has no calls of. */
        boolean isUncalledInOther(int number) {
            return uncalledInOther.get(number);
        }

        IntStream unpaired() {
            return IntStream.range(1, partners.length)
                    .filter(number -> partners[number] == 0 && !isUncalledInOther(number));
        }
    }

    /** An object with all that is known of its functions, and the numbers of those that were called. */
    private record Listing(RecordedObject object, Map<RecordedFunction, Integer> numbers) {
        int numberAt(int position) {
            return numbers.getOrDefault(object.functions().get(position), 0);
        }
    }

    final Half old;
    final Half now;

    FunctionPairs(NamedRun oldRun, NamedRun newRun) {
        old = new Half(oldRun);
        now = new Half(newRun);
        List<Listing> free = new ArrayList<>(old.listings.values());
        for (Listing after : now.listings.values()) {
            free.stream()
                    .filter(before -> areCounterparts(before.object(), after.object()))
                    .findFirst()
                    .ifPresent(before -> {
                        free.removeIf(other ->
                                other.object().path().equals(before.object().path()));
                        pairWithin(before, after);
                    });
        }
        pairByReadableName();
    }

    static boolean areCounterparts(RecordedObject first, RecordedObject second) {
        return first.isProgram() ? second.isProgram() : first.fileName().equals(second.fileName());
    }

    private void pairWithin(Listing before, Listing after) {
        List<RecordedFunction> olds = before.object().functions();
        List<RecordedFunction> news = after.object().functions();
        boolean isSameBuild = !before.object().build().isEmpty()
                && before.object().build().equals(after.object().build());
        Map<Integer, Integer> positionsById = new HashMap<>();
        for (int position = 0; isSameBuild && position < olds.size(); position++) {
            positionsById.put(olds.get(position).id(), position);
        }
        int[] byName = FunctionMatcher.between(RecordedNames.indexOf(olds), RecordedNames.indexOf(news));
        for (int position = 0; position < news.size(); position++) {
            RecordedFunction function = news.get(position);
            int match = isSameBuild && function.id() > 0
                    ? positionsById.getOrDefault(function.id(), -1)
                    : function.symbol() != null ? byName[position] : -1;
            if (match >= 0) {
                pair(before.numberAt(match), after.numberAt(position));
            }
        }
    }

    private void pair(int oldNumber, int newNumber) {
        if (oldNumber != 0 && newNumber != 0) {
            old.partners[oldNumber] = newNumber;
            now.partners[newNumber] = oldNumber;
        } else {
            old.uncalledInOther.set(oldNumber);
            now.uncalledInOther.set(newNumber);
        }
    }

    /**
     * For a function that moved to another library, one that has only a name, and one whose symbol holds a hash of the
     * build's folder, as with Rust and {@code -funique-internal-linkage-names}.
     */
    private void pairByReadableName() {
        Map<String, List<Integer>> olds = unpairedByName(old);
        unpairedByName(now).forEach((name, news) -> {
            List<Integer> namesakes = olds.getOrDefault(name, List.of());
            if (!name.isEmpty()
                    && news.size() == 1
                    && namesakes.size() == 1
                    && !areOfOtherUnits(old.function(namesakes.get(0)), now.function(news.get(0)))) {
                pair(namesakes.get(0), news.get(0));
            }
        });
    }

    /** Equal symbols of one object were left unpaired only if they are private to different files. */
    private static boolean areOfOtherUnits(NamedFunction first, NamedFunction second) {
        return first.recorded().symbol() != null
                && first.recorded().symbol().equals(second.recorded().symbol())
                && areCounterparts(first.object(), second.object());
    }

    private static Map<String, List<Integer>> unpairedByName(Half half) {
        return half.unpaired()
                .boxed()
                .collect(Collectors.groupingBy(number -> Objects.requireNonNullElse(
                        readableName(half.function(number).recorded()), "")));
    }

    private static @Nullable String readableName(RecordedFunction function) {
        String symbol = function.symbol();
        return symbol == null ? function.name() : Demangler.demangle(LinkageNames.canonical(symbol));
    }
}
