package dev.sledlens.sourcemap;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.RealPath;
import dev.sledlens.documents.SavedText;
import dev.sledlens.model.SourceFile;
import dev.sledlens.source.Language;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Relates the files that a program recorded to those on this machine. {@code sourceMap} decides first, then a path
 * that exists; otherwise the longest common end of the paths, if a checksum or the other sources bear it out.
 */
public final class SourcePaths {
    private static final int MAX_REMEMBERED = 10_000;
    private static final int MAX_AMBIGUITIES = 5;
    private static final int MAX_TIME_SAMPLES = 8;
    private static final long CHECKOUT_MILLIS = 10_000;

    private final Path binary;
    private final Supplier<RecordedSources> recordedSources;
    private final Path root;
    private final Path rootAsOpened;
    private final Map<String, Path> sourceMap;
    private final List<Path> anchors;
    private final LocalFiles workspaceFiles;
    private final Map<SourceFile, Path> found = new ConcurrentHashMap<>();
    private final Set<Fault> ambiguities = ConcurrentHashMap.newKeySet();
    private final Lazy<List<RecordedPath>> unitFiles = new Lazy<>();

    /** {@code recorded} is asked only when a path is, since it opens the debug information. */
    public SourcePaths(
            Path binary, Supplier<RecordedSources> recorded, LocalFiles workspaceFiles, Map<String, Path> sourceMap) {
        this.binary = binary;
        this.recordedSources = recorded;
        this.root = workspaceFiles.root;
        this.rootAsOpened = workspaceFiles.rootAsOpened;
        this.sourceMap = sourceMap;
        Path binaryFolder = RealPath.of(binary).getParent();
        anchors = binaryFolder == null ? List.of(this.root) : List.of(binaryFolder, this.root);
        this.workspaceFiles = workspaceFiles;
    }

    /** The recorded files that are this real path. {@code hasChecksum} knows the texts that it has had. */
    public Set<SourceFile> spellingsOf(Path file, Predicate<String> hasChecksum) {
        Set<SourceFile> spellings = new LinkedHashSet<>();
        List<PathSuffixMatch> matches = new ArrayList<>();
        List<String> parts = LocalFiles.parts(file);
        for (SourceFile candidate : recordedSources.get().filesNamed(String.valueOf(file.getFileName()))) {
            RecordedPath recorded = new RecordedPath(candidate);
            Map.Entry<Path, String> mapped = recorded.mapped(sourceMap);
            Path direct = mapped != null
                    ? LocalFiles.existing(mapped.getKey(), mapped.getValue())
                    : recorded.asItStands(root);
            int shared = recorded.commonEnd(parts);
            if (file.equals(direct)) {
                spellings.add(candidate);
            } else if (mapped == null && shared > 0 && (direct == null || isCopyOfOutsider(file, direct))) {
                matches.add(new PathSuffixMatch(recorded, file, shared, root, anchors));
            }
        }
        if (!matches.isEmpty()) {
            addMatches(file, matches, hasChecksum, spellings);
        }
        return spellings;
    }

    /** A workspace may be a copy, build folder and all, of a tree that still exists. */
    private boolean isCopyOfOutsider(Path file, Path direct) {
        return file.startsWith(root) && !direct.startsWith(root);
    }

    private void addMatches(
            Path file, List<PathSuffixMatch> matches, Predicate<String> hasChecksum, Set<SourceFile> spellings) {
        int longest = spellings.isEmpty() ? 0 : Integer.MAX_VALUE;
        for (PathSuffixMatch match : matches) {
            longest = Math.max(longest, match.shared);
        }
        List<SourceFile> plausible = new ArrayList<>();
        for (PathSuffixMatch match : matches) {
            SourceFile candidate = match.recorded.file;
            String md5 = candidate.md5();
            boolean confirmed = !md5.isEmpty() && hasChecksum.test(md5);
            boolean linked = match.isLinkedTo();
            // Parts of one program may have been built in different places, so a header can have several paths.
            boolean whole = confirmed
                    ? match.isWhole() || match.spansWorkspace()
                    : match.spansWorkspace() && match.shared > 1 && Language.isHeader(candidate.name());
            if ((match.shared < longest && !whole && !linked)
                    || match.hasRival(rival -> !confirmed || hasChecksum(rival, md5))) {
                continue;
            }
            if (confirmed || linked) {
                spellings.add(candidate);
            } else if (isPlausible(match, file)) {
                plausible.add(candidate);
            }
        }
        if (!spellings.isEmpty()) {
            plausible.removeIf(candidate -> !candidate.md5().isEmpty());
        }
        if (isOneFile(plausible)) {
            spellings.addAll(plausible);
        } else if (spellings.isEmpty()) {
            noteAmbiguity(new Fault(
                    file,
                    "has no lenses, since it could be "
                            + plausible.get(0).path() + " or "
                            + plausible.get(1).path() + " of " + binary,
                    "rebuild, or say which in sourceMap"));
        }
    }

    private boolean isPlausible(PathSuffixMatch match, Path file) {
        if (!file.startsWith(root) && !namesakes(match.recorded.file).isEmpty()) {
            return false;
        }
        PathSuffixMatch.Support support = match.support(unitFiles());
        Path original = match.recorded.asItStands(root);
        // While the recorded file exists, a mere name does not make another file its copy.
        boolean namesake = support == PathSuffixMatch.Support.POSSIBLE
                && original != null
                && match.shared == 1
                && !LocalFiles.haveSameBytes(original, file);
        if (support == PathSuffixMatch.Support.NONE || namesake) {
            return false;
        }
        Path equal = match.equalAmong(() -> unclaimedNamesakes(match.recorded.file), unitFiles());
        String md5 = match.recorded.file.md5();
        if (equal != null && (md5.isEmpty() || !hasChecksum(equal, md5))) {
            noteAmbiguity(new Fault(
                    file,
                    "has no lenses, since " + match.recorded.file.path() + " of " + binary + " could be " + equal
                            + " as well",
                    "if it is not, add to .sledlens.yaml: " + match.asSourceMap()));
        }
        return equal == null;
    }

    /** Without those that a checksum shows to be another recorded file. */
    private List<Path> unclaimedNamesakes(SourceFile file) {
        List<Path> namesakes = new ArrayList<>(namesakes(file));
        for (SourceFile other : recordedSources.get().filesNamed(file.name())) {
            if (!other.md5().isEmpty() && !other.md5().equals(file.md5())) {
                namesakes.removeIf(namesake -> hasChecksum(namesake, other.md5()));
            }
        }
        return namesakes;
    }

    private void noteAmbiguity(Fault ambiguity) {
        if (ambiguities.size() < MAX_AMBIGUITIES) {
            ambiguities.add(ambiguity);
        }
    }

    /** A header has a path for each sandbox that it was compiled in; a file of code is compiled in one. */
    private static boolean isOneFile(List<SourceFile> candidates) {
        Set<String> checksums = new HashSet<>();
        Set<List<String>> paths = new HashSet<>();
        for (SourceFile candidate : candidates) {
            if (!candidate.md5().isEmpty()) {
                checksums.add(candidate.md5());
            } else if (!Language.isHeader(candidate.name())) {
                paths.add(new RecordedPath(candidate).parts);
            }
        }
        return checksums.size() <= 1 && paths.size() <= 1;
    }

    /** The real path of a recorded file on this machine, or null. */
    public @Nullable Path localFile(SourceFile file) {
        Path local = find(file, this::searchByPath);
        return local != null ? local : find(file, this::searchByName);
    }

    /** Whether any of them is on this machine. The workspace is walked only if none is where its path suggests. */
    public boolean hasAny(List<SourceFile> files) {
        return files.stream().anyMatch(file -> find(file, this::searchByPath) != null)
                || files.stream().anyMatch(file -> find(file, this::searchByName) != null);
    }

    private @Nullable Path find(SourceFile file, Function<RecordedPath, @Nullable Path> search) {
        Path known = found.get(file);
        Path local = known != null ? known : search.apply(new RecordedPath(file));
        if (known == null && local != null) {
            if (found.size() >= MAX_REMEMBERED) {
                found.clear();
            }
            found.put(file, local);
        }
        return local;
    }

    /** The workspace folder, as the editor spells it. */
    public Path workspace() {
        return rootAsOpened;
    }

    public boolean hasFoundSources() {
        return !found.isEmpty();
    }

    /**
     * Whether a file was written together with most of the other sources, in another place than where it was compiled.
     * Its time is then that of a checkout, and tells of no edit.
     */
    public boolean cameWithCheckout(Path file, FileTime written, Set<SourceFile> spellings) {
        for (SourceFile spelling : spellings) {
            if (file.equals(new RecordedPath(spelling).asItStands(root))) {
                return false;
            }
        }
        int votes = 0;
        List<RecordedPath> units = unitFiles();
        for (int i = 0; i < units.size(); i += units.size() / MAX_TIME_SAMPLES + 1) {
            Path other = localFile(units.get(i).file);
            FileStamp stamp = other == null || other.equals(file) ? null : FileStamp.find(other);
            votes += stamp == null ? 0 : isTogether(stamp.modified(), written) ? 1 : -1;
        }
        return votes > 0;
    }

    private static boolean isTogether(FileTime first, FileTime second) {
        return Math.abs(first.toMillis() - second.toMillis()) <= CHECKOUT_MILLIS;
    }

    /** A recorded path without "." and "..". After a symlink, as in /bin/../lib, only the file system can remove those. */
    public static String tidy(SourceFile file) {
        String plain = PathParts.normalize(file.path());
        Path here = Path.of("");
        if (!file.path().startsWith("/") || !file.path().contains("/../") || LocalFiles.existing(here, plain) != null) {
            return plain;
        }
        Path real = LocalFiles.existing(here, file.path());
        return real == null ? plain : real.toString();
    }

    /** A real path as the editor would spell it, if the workspace was opened through a symlink. */
    public Path asInWorkspace(Path file) {
        return file.startsWith(root) ? rootAsOpened.resolve(root.relativize(file)) : file;
    }

    private @Nullable Path searchByPath(RecordedPath recorded) {
        Map.Entry<Path, String> mapped = recorded.mapped(sourceMap);
        if (mapped != null) {
            return LocalFiles.existing(mapped.getKey(), mapped.getValue());
        }
        Path direct = recorded.asItStands(root);
        if (direct != null && direct.startsWith(root)) {
            return direct;
        }
        for (int from = 0; from < recorded.parts.size(); from++) {
            for (Path anchor : anchors) {
                Path candidate = LocalFiles.existing(anchor, recorded.parts, from);
                if (candidate != null && is(candidate, recorded.file)) {
                    return candidate;
                }
            }
        }
        if (direct != null || recorded.absolute) {
            return direct;
        }
        Path fromBinary = LocalFiles.existing(anchors.get(0), recorded.file.path());
        return fromBinary != null && is(fromBinary, recorded.file) ? fromBinary : null;
    }

    /** Walks the workspace. A file that {@code sourceMap} covers is looked for nowhere else. */
    private @Nullable Path searchByName(RecordedPath recorded) {
        if (recorded.mapped(sourceMap) != null) {
            return null;
        }
        for (Path candidate : namesakes(recorded.file)) {
            if (is(candidate, recorded.file)) {
                return candidate;
            }
        }
        return null;
    }

    List<Path> namesakes(SourceFile file) {
        return workspaceFiles.named(file.name());
    }

    /** Files that were left without lenses because they could be either of two. */
    public List<Fault> ambiguities() {
        return List.copyOf(ambiguities);
    }

    private boolean is(Path local, SourceFile recorded) {
        return spellingsOf(local, md5 -> hasChecksum(local, md5)).contains(recorded);
    }

    private static boolean hasChecksum(Path file, String md5) {
        SavedText saved = SavedText.read(file);
        return saved != null && saved.hasChecksum(md5);
    }

    private List<RecordedPath> unitFiles() {
        return unitFiles.get(() -> new UnitPaths(recordedSources.get().compilations()));
    }
}
