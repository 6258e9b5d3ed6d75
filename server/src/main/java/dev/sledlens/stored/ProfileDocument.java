package dev.sledlens.stored;

import static dev.sledlens.stored.StoredFormat.check;
import static dev.sledlens.stored.StoredFormat.required;

import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.RelatedCalls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a {@code profile} file. The component names are its keys.
 *
 * @param incomplete null for none
 * @param figures one for each function of the objects, in their order
 */
record ProfileDocument(
        long records,
        double waitingShare,
        List<Integer> unverified,
        @Nullable List<Integer> incomplete,
        boolean cutShort,
        List<Loss> lossesOfAbsentFunctions,
        List<RecordedObject> objects,
        List<StoredFigures> figures,
        List<StoredFigures.InThread> threads,
        StoredTree tree) {

    /** So many functions, those with the most time, keep all their slowest calls. The others keep one. */
    private static final int DETAILED_FUNCTIONS = 32;

    ProfileDocument {
        unverified = List.copyOf(required(unverified, "unverified"));
        incomplete = incomplete == null ? null : List.copyOf(incomplete);
        lossesOfAbsentFunctions = List.copyOf(required(lossesOfAbsentFunctions, "lossesOfAbsentFunctions"));
        objects = List.copyOf(required(objects, "objects"));
        figures = List.copyOf(required(figures, "figures"));
        threads = List.copyOf(required(threads, "threads"));
        check(records >= 0 && waitingShare >= 0 && waitingShare <= 1, "a figure of the run is out of range");
        int count = figures.size();
        check(
                objects.stream().mapToInt(object -> object.functions().size()).sum() == count,
                "functions and figures do not pair up");
        check(
                required(tree, "tree").hasOnlyFunctionsUpTo(count)
                        && Stream.concat(
                                        unverified.stream(),
                                        figures.stream().flatMap(StoredFigures::mentionedFunctions))
                                .allMatch(function -> function >= 0 && function <= count),
                "it refers to a function that it lacks");
    }

    static ProfileDocument of(SavedProfile saved) {
        Profile profile = saved.profile();
        Set<Integer> detailed = profile.functions().stream()
                .sorted(Comparator.comparingDouble(function -> -function.stats().total()))
                .limit(DETAILED_FUNCTIONS)
                .map(FunctionProfile::id)
                .collect(Collectors.toSet());
        return new ProfileDocument(
                profile.records(),
                saved.waitingShare(),
                saved.unverified(),
                saved.incomplete().isEmpty() ? null : saved.incomplete(),
                saved.cutShort(),
                profile.lossesOfAbsentFunctions().stream().sorted().toList(),
                saved.objects(),
                profile.functions().stream()
                        .map(function ->
                                StoredFigures.of(function, detailed.contains(function.id()) ? Integer.MAX_VALUE : 1))
                        .toList(),
                profile.threads().stream().map(StoredFigures.InThread::of).toList(),
                StoredTree.of(profile.tree()));
    }

    SavedProfile toSavedProfile() {
        Map<Integer, List<RelatedCalls>> callers = new HashMap<>();
        for (int id = 1; id <= figures.size(); id++) {
            for (StoredFigures.Callee callee : figures.get(id - 1).callees()) {
                callers.computeIfAbsent(callee.function(), unused -> new ArrayList<>())
                        .add(new RelatedCalls(id, callee.calls(), StoredDistribution.toSeconds(callee.total())));
            }
        }
        List<FunctionProfile> functions = new ArrayList<>();
        for (int id = 1; id <= figures.size(); id++) {
            functions.add(figures.get(id - 1).toProfile(id, RelatedCalls.summed(callers.getOrDefault(id, List.of()))));
        }
        Profile profile = new Profile(
                functions,
                tree.toTree(),
                threads.stream().map(StoredFigures.InThread::toCalls).toList(),
                records,
                Set.copyOf(lossesOfAbsentFunctions));
        return new SavedProfile(
                objects, profile, waitingShare, unverified, incomplete == null ? List.of() : incomplete, cutShort);
    }
}
