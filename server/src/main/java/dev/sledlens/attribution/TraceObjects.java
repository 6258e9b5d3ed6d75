package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Decides which loaded binary each object of a log is: the one that is named, or else the only one it can be. */
final class TraceObjects {
    private record Pairing(Path binary, int object) {}

    private final Path log;
    private final LogOrigin origin;
    private final BuildEvidence evidence;
    private final List<LoadedBinary> free;
    private final SortedSet<Integer> called;
    private final SortedSet<Integer> undecided;
    private final List<String> warnings;
    private final Map<Pairing, Integer> objections = new HashMap<>();
    private boolean hasUnknownLibrary;

    /** {@code called} has the objects that the log has records of. */
    TraceObjects(
            Path log,
            LogOrigin origin,
            BuildEvidence evidence,
            List<LoadedBinary> binaries,
            SortedSet<Integer> called,
            List<String> warnings) {
        this.log = log;
        this.origin = origin;
        this.evidence = evidence;
        this.called = called;
        this.warnings = warnings;
        free = new ArrayList<>(binaries);
        undecided = new TreeSet<>(called);
        // An executable without records is still "not in this trace".
        undecided.add(0);
    }

    /** Lets an earlier decision stand, unless the settings or the log's name now say otherwise. */
    boolean keep(LoadedBinary binary, int object) {
        boolean stands = binary.mayBeObject(object)
                && undecided.contains(object)
                && (isNamed(binary, object) || free.stream().noneMatch(other -> isNamed(other, object)));
        if (stands) {
            undecided.remove(object);
            free.removeIf(other -> other.build() == binary.build());
        }
        return stands;
    }

    Map<Integer, LoadedBinary> assign() {
        Map<Integer, LoadedBinary> assigned = new TreeMap<>();
        for (boolean progress = true; progress; ) {
            progress = false;
            for (int object : List.copyOf(undecided)) {
                List<LoadedBinary> candidates = candidates(object);
                if (candidates.size() == 1 && !isContested(candidates.get(0), object)) {
                    assigned.put(object, candidates.get(0));
                    undecided.remove(object);
                    free.removeIf(binary -> binary.build() == candidates.get(0).build());
                    progress = true;
                }
            }
        }
        for (int object : undecided) {
            if (called.contains(object)) {
                explain(object, candidates(object));
                hasUnknownLibrary |= object > 0;
            }
        }
        return assigned;
    }

    /** After {@link #assign}: those that none of the log's calls can be in. */
    List<LoadedBinary> librariesWithoutCalls() {
        return free.stream()
                .filter(binary -> binary.info().library())
                .filter(binary -> binary.objectId() == null ? !hasUnknownLibrary : !called.contains(binary.objectId()))
                .toList();
    }

    private List<LoadedBinary> candidates(int object) {
        List<LoadedBinary> possible =
                free.stream().filter(binary -> binary.mayBeObject(object)).toList();
        List<LoadedBinary> named =
                possible.stream().filter(binary -> isNamed(binary, object)).toList();
        if (named.isEmpty() && object > 0) {
            return possible.stream()
                    .filter(binary -> objections(binary, object) == 0)
                    .toList();
        }
        return likeliest(named.isEmpty() ? possible : named, object);
    }

    /** A binary that is left alone is a candidate whatever speaks against it, so that the user is told what does. */
    private List<LoadedBinary> likeliest(List<LoadedBinary> binaries, int object) {
        if (binaries.size() < 2) {
            return binaries;
        }
        int fewest = Collections.min(
                binaries.stream().map(binary -> objections(binary, object)).toList());
        List<LoadedBinary> best = binaries.stream()
                .filter(binary -> objections(binary, object) == fewest)
                .toList();
        List<LoadedBinary> beside = best.stream()
                .filter(binary -> isNamed(binary, object)
                        && origin.liesBeside(binary.program().path()))
                .toList();
        if (!beside.isEmpty()) {
            return beside;
        }
        boolean allCopies = best.stream()
                .allMatch(binary -> binary.build().isSameCodeAs(best.get(0).build()));
        return allCopies || fewest == Integer.MAX_VALUE ? best.subList(0, 1) : best;
    }

    private int objections(LoadedBinary binary, int object) {
        return objections.computeIfAbsent(
                new Pairing(binary.program().path(), object), unused -> evidence.objections(binary, object));
    }

    private boolean isNamed(LoadedBinary binary, int object) {
        return binary.mayBeObject(object)
                && (object == 0 ? origin.isNamedAfter(binary.program().path()) : binary.objectId() != null);
    }

    /** A library that is the only candidate for two objects is known to be neither. */
    private boolean isContested(LoadedBinary binary, int object) {
        for (int other : undecided) {
            List<LoadedBinary> candidates = other == object ? List.of() : candidates(other);
            if (candidates.size() == 1 && candidates.get(0).build() == binary.build()) {
                return true;
            }
        }
        return false;
    }

    private void explain(int object, List<LoadedBinary> candidates) {
        String names =
                String.join(" or ", candidates.stream().map(LoadedBinary::name).toList());
        if (object > 0) {
            warnings.add(log + ": has calls in library " + object + ", which "
                    + (candidates.isEmpty() ? "is not loaded" : "may be " + names)
                    + "; record with `sledlens record`, or add it to binaries with objectId: " + object);
        } else if (!candidates.isEmpty()) {
            warnings.add(log + ": may be from " + names
                    + "; record with `sledlens record`, or list only one under binaries");
        }
    }
}
