package dev.sledlens.workspace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.discovery.BinaryName;
import dev.sledlens.program.SourceFileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which binaries to open where there are too many to open them all: those that the user picked or traced, then
 * those that were compiled from the files asked about, as far as memory allows. It works in short steps, so that the
 * first lens waits for a few binaries only. Any thread may state a need; the rest belongs to the loading thread.
 */
final class BinaryDemand {
    /** Up to this many binaries are all opened. */
    static final int FEW = 64;

    static final int MAX_OPEN = 1_000;

    /** The weight that one step opens while a request waits, and otherwise. It always opens one binary. */
    private static final long URGENT_STEP = 2 << 20;

    private static final long STEP = 100 << 20;

    private static final int MAX_FILE_NAMES = 256;
    private static final int READ_AT_ONCE = 64;
    private static final long STEP_NANOS = 400_000_000;

    /** A request for a file that no binary seems to have waits no longer than this. */
    private static final long URGENT_NANOS = 2_000_000_000;

    /** A planned binary. {@code sources} is null until it is read, and stays so if it is {@code unreadable}. */
    private static final class Candidate {
        final LoadPlan.Wanted wanted;
        final @Nullable FileStamp stamp;

        @Nullable
        SourceFileNames sources;

        boolean unreadable;

        Candidate(LoadPlan.Wanted wanted, @Nullable FileStamp stamp) {
            this.wanted = wanted;
            this.stamp = stamp;
            this.unreadable = stamp == null;
        }

        Path path() {
            return wanted.files().binary();
        }

        boolean isLibrary() {
            return BinaryName.of(path()).isLibrary();
        }

        boolean needs(String fileName) {
            return sources != null && sources.mayInclude(fileName);
        }

        /** A rough measure of the heap that it takes when open: small files are held whole, and others' tables. */
        long weight() {
            long size = stamp == null ? 0 : stamp.size();
            return (64 << 10) + Math.max(Math.min(size, 256 << 10), size / 10);
        }

        void readSources() {
            try {
                sources = SourceFileNames.read(wanted.files());
            } catch (BadInputException | FileChangedException failure) {
                unreadable = true;
            }
        }
    }

    /** The names of the source files that were asked about, the latest first. */
    private final Deque<String> fileNames = new ConcurrentLinkedDeque<>();

    private volatile boolean allNeeded;
    private Map<Path, Candidate> candidates = Map.of();
    private Set<Path> chosen = Set.of();

    void need(String fileName) {
        fileNames.remove(fileName);
        fileNames.addFirst(fileName);
        if (fileNames.size() > MAX_FILE_NAMES) {
            fileNames.pollLast();
        }
    }

    /** For a question about all functions, such as a search. */
    void needAll() {
        allNeeded = true;
    }

    /** Takes over a plan's binaries, programs before libraries. What was read of the unchanged ones is kept. */
    void follow(List<LoadPlan> plans, boolean rereadAll) {
        List<Candidate> all = new ArrayList<>();
        for (LoadPlan plan : plans) {
            for (LoadPlan.Wanted wanted : plan.binaries()) {
                FileStamp stamp = FileStamp.find(wanted.files().binary());
                Candidate old = rereadAll ? null : candidates.get(wanted.files().binary());
                boolean same = old != null
                        && Objects.equals(stamp, old.stamp)
                        && old.wanted.files().sameAs(wanted.files());
                all.add(old != null && same ? old : new Candidate(wanted, stamp));
            }
        }
        if (all.size() > FEW) {
            all.sort(Comparator.comparing(Candidate::isLibrary));
        }
        candidates = new LinkedHashMap<>();
        for (Candidate candidate : all) {
            candidates.put(candidate.path(), candidate);
        }
    }

    boolean isChosen(Path binary) {
        return candidates.size() <= FEW || chosen.contains(binary);
    }

    /**
     * Takes one step, and says whether it changed the choice.
     *
     * @param log the trace to show, whose program must be open
     * @param withLibraries whether that log has calls in libraries
     */
    boolean advance(Collection<Path> picked, @Nullable Path log, boolean withLibraries, boolean urgent) {
        if (candidates.size() <= FEW) {
            chosen = candidates.keySet();
            return false;
        }
        readSomeSources(urgent);
        Set<Candidate> ranked = new LinkedHashSet<>();
        add(ranked, candidate -> picked.contains(candidate.path()));
        if (log != null) {
            addTraced(ranked, String.valueOf(log.getFileName()), withLibraries);
        }
        for (String name : fileNames) {
            add(ranked, candidate -> candidate.needs(name));
        }
        // One that cannot be read is opened so that the status says why.
        add(ranked, candidate -> allNeeded || candidate.unreadable || chosen.contains(candidate.path()));
        if (ranked.isEmpty()) {
            ranked.add(candidates.values().iterator().next());
        }
        Set<Path> before = chosen;
        chosen = withinLimits(ranked, allNeeded ? Long.MAX_VALUE : urgent ? URGENT_STEP : STEP);
        return !chosen.equals(before);
    }

    /** The runtime names a log after its program. A renamed log may be of any. */
    private void addTraced(Set<Candidate> ranked, String logName, boolean withLibraries) {
        Predicate<Candidate> named =
                candidate -> (logName + ".").contains("." + candidate.path().getFileName() + ".");
        add(ranked, candidates.values().stream().anyMatch(named) ? named : candidate -> !candidate.isLibrary());
        add(ranked, candidate -> withLibraries && candidate.isLibrary());
    }

    private void add(Set<Candidate> ranked, Predicate<Candidate> test) {
        for (Candidate candidate : candidates.values()) {
            if (test.test(candidate)) {
                ranked.add(candidate);
            }
        }
    }

    private Set<Path> withinLimits(Set<Candidate> ranked, long step) {
        Set<Path> paths = new HashSet<>();
        long room = Runtime.getRuntime().maxMemory() / 3;
        long opened = 0;
        for (Candidate candidate : ranked) {
            if (paths.size() == MAX_OPEN || room < 0) {
                break;
            }
            boolean isOpen = chosen.contains(candidate.path());
            if (isOpen || opened < step) {
                opened += isOpen ? 0 : candidate.weight();
                paths.add(candidate.path());
                room -= candidate.weight();
            }
        }
        return paths;
    }

    /** While a request waits, it stops at the first binary that has the request's file. */
    private void readSomeSources(boolean urgent) {
        String latest = fileNames.peekFirst();
        if (latest == null || (urgent && anyNeeds(candidates.values(), latest))) {
            return;
        }
        List<Candidate> unread = new ArrayList<>(candidates.values());
        unread.removeIf(candidate -> candidate.sources != null || candidate.unreadable);
        long deadline = System.nanoTime() + (urgent ? URGENT_NANOS : STEP_NANOS);
        for (int from = 0; from < unread.size() && System.nanoTime() - deadline < 0; ) {
            // The batches grow, since the first binaries are the likeliest and may be large.
            List<Candidate> some =
                    unread.subList(from, Math.min(from + Math.min(from + 2, READ_AT_ONCE), unread.size()));
            from += some.size();
            Parallel.forEach(
                    some.size(), Progress.NONE, index -> some.get(index).readSources());
            if (urgent && anyNeeds(some, latest)) {
                return;
            }
        }
    }

    private static boolean anyNeeds(Collection<Candidate> some, String fileName) {
        return some.stream().anyMatch(candidate -> candidate.needs(fileName));
    }
}
