package dev.sledlens.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the binaries that a search no longer finds for a while, since a linker removes its output before writing it. */
final class VanishedBinaries {
    /** No link takes this long to create its output. */
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private Set<Path> known = Set.of();
    private final Map<Path, Long> goneSince = new HashMap<>();

    /**
     * What was found, with what has vanished. While nothing is found, the whole build is being cleaned and all is kept.
     *
     * @param forget the user asked for what is there now
     */
    List<Path> addTo(List<Path> found, boolean forget) {
        Set<Path> all = new LinkedHashSet<>(found);
        goneSince.keySet().removeAll(new HashSet<>(found));
        // A new binary may be a vanished one under another name.
        if (known.containsAll(found)) {
            for (Path path : known) {
                if (!all.contains(path) && (found.isEmpty() || Files.exists(path) || !(forget || isOverdue(path)))) {
                    all.add(path);
                }
            }
        }
        known = all;
        goneSince.keySet().retainAll(all);
        return List.copyOf(all);
    }

    private boolean isOverdue(Path path) {
        long now = System.nanoTime();
        return now - goneSince.computeIfAbsent(path, first -> now) > PATIENCE_NANOS;
    }
}
