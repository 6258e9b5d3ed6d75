package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Decides which binary each object of a log is: the one that the settings name, or else the only one it can be. */
final class TraceObjects {
    private final Path log;
    private final List<LoadedBinary> free = new ArrayList<>();
    private final Map<Integer, Integer> largestIds;
    private final List<String> warnings;
    private boolean hasUnknownLibrary;

    /** {@code largestIds} has, for each object to decide, the largest function ID that the log has of it. */
    TraceObjects(Path log, List<LoadedBinary> binaries, Map<Integer, Integer> largestIds, List<String> warnings) {
        this.log = log;
        this.largestIds = new TreeMap<>(largestIds);
        this.warnings = warnings;
        for (LoadedBinary binary : binaries) {
            if (binary.program().table().functionCount() > 0) {
                free.add(binary);
            }
        }
    }

    /** Lets an earlier decision stand, unless the settings or the log's name now say otherwise. */
    boolean keep(LoadedBinary binary, int object) {
        boolean stands = binary.mayBeObject(object)
                && largestIds.containsKey(object)
                && (isNamed(binary, object) || free.stream().noneMatch(other -> isNamed(other, object)));
        if (stands) {
            largestIds.remove(object);
            free.removeIf(other -> other.build() == binary.build());
        }
        return stands;
    }

    Map<Integer, LoadedBinary> assign() {
        Map<Integer, LoadedBinary> assigned = new TreeMap<>();
        for (boolean progress = true; progress; ) {
            progress = false;
            for (int object : largestIds.keySet()) {
                List<LoadedBinary> candidates = assigned.containsKey(object) ? List.of() : candidates(object);
                if (candidates.size() == 1 && !isContested(candidates.get(0), object, assigned)) {
                    assigned.put(object, candidates.get(0));
                    free.removeIf(binary -> binary.build() == candidates.get(0).build());
                    progress = true;
                }
            }
        }
        largestIds.forEach((object, largest) -> {
            if (largest > 0 && !assigned.containsKey(object)) {
                explain(object, candidates(object));
                hasUnknownLibrary |= object > 0;
            }
        });
        return assigned;
    }

    /** After {@link #assign}: those that none of the log's calls can be in. */
    List<LoadedBinary> librariesWithoutCalls() {
        return free.stream()
                .filter(binary -> binary.program().isLibrary())
                .filter(binary ->
                        binary.objectId() == null ? !hasUnknownLibrary : !largestIds.containsKey(binary.objectId()))
                .toList();
    }

    private List<LoadedBinary> candidates(int object) {
        List<LoadedBinary> named = new ArrayList<>();
        List<LoadedBinary> possible = new ArrayList<>();
        for (LoadedBinary binary : free) {
            if (!binary.mayBeObject(object)) {
                continue;
            }
            if (isNamed(binary, object)) {
                named.add(binary);
            } else if (object == 0 || binary.program().table().functionCount() >= largestIds.getOrDefault(object, 0)) {
                possible.add(binary);
            }
        }
        return named.isEmpty() ? possible : named;
    }

    private boolean isNamed(LoadedBinary binary, int object) {
        return binary.mayBeObject(object) && (object == 0 ? isNamedByLog(binary) : binary.objectId() != null);
    }

    /** The runtime calls a log "xray-log.PROGRAM.XXXXXX". */
    private boolean isNamedByLog(LoadedBinary binary) {
        return (log.getFileName() + ".").contains("." + binary.program().path().getFileName() + ".");
    }

    /** A library that is the only candidate for two objects is known to be neither. */
    private boolean isContested(LoadedBinary binary, int object, Map<Integer, LoadedBinary> assigned) {
        for (int other : largestIds.keySet()) {
            List<LoadedBinary> candidates =
                    other == object || assigned.containsKey(other) ? List.of() : candidates(other);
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
                    + "; add it to binaries with objectId: " + object);
        } else if (!candidates.isEmpty()) {
            warnings.add(log + ": may be from " + names + "; list only one under binaries, or name the log after it, "
                    + "as in xray-log." + candidates.get(0).program().path().getFileName() + ".1");
        }
    }
}
