package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.Profile;
import dev.sledlens.trace.TraceReader;
import dev.sledlens.view.Cost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A log, and which binary each of its objects is. The log does not say, so only what cannot be otherwise is assumed. */
public final class LoadedTrace {
    /** A checkout or a copy writes a program and its log within this time, in either order. */
    private static final Duration COPIED_TOGETHER = Duration.ofSeconds(1);

    /** Enough to hold the time of the first record, which no other run shares. */
    private static final int OPENING_SIZE = 256;

    /** What the log is to one binary. {@code calls} is null once a rebuild has made them useless. */
    private record Binding(int object, @Nullable BinaryTrace calls, List<String> warnings) {
        Binding with(Profile longer) {
            return new Binding(object, calls == null ? null : calls.with(longer), warnings);
        }
    }

    private final Path path;
    private final FileStamp stamp;
    private final byte[] opening;
    private final Profile trace;
    private final Map<Path, Binding> byBinary = new LinkedHashMap<>();
    private final List<String> warnings;

    private LoadedTrace(
            Path path,
            FileStamp stamp,
            byte[] opening,
            Profile trace,
            List<LoadedBinary> binaries,
            Map<Path, Binding> before) {
        this.path = path;
        this.stamp = stamp;
        this.opening = opening;
        this.trace = trace;
        warnings = new ArrayList<>(trace.warnings());
        Map<Integer, Integer> largestIds = new TreeMap<>();
        for (int packed : trace.ids()) {
            PackedId id = PackedId.of(packed);
            largestIds.merge(id.object(), id.function(), Math::max);
        }
        // An executable without records is still "not in this trace".
        largestIds.putIfAbsent(0, 0);
        TraceObjects objects = new TraceObjects(path, binaries, largestIds, warnings);
        for (LoadedBinary binary : binaries) {
            Binding earlier = before.get(binary.program().path());
            if (earlier != null && objects.keep(binary, earlier.object())) {
                byBinary.put(binary.program().path(), carry(earlier, binary));
            }
        }
        objects.assign().forEach((object, binary) -> {
            Path writer = displacedWriter(binary, object, binaries, before);
            byBinary.put(
                    binary.program().path(),
                    writer == null
                            ? bind(binary, object, largestIds.getOrDefault(object, 0))
                            : hidden(object, binary.program().path() + " took the place of " + writer));
        });
        for (LoadedBinary library : objects.librariesWithoutCalls()) {
            BinaryTrace none = new BinaryTrace(trace, library.build(), BinaryTrace.NO_OBJECT, Cost.Age.CURRENT, null);
            byBinary.put(library.program().path(), new Binding(BinaryTrace.NO_OBJECT, none, List.of()));
        }
        byBinary.values().forEach(binding -> warnings.addAll(binding.warnings()));
    }

    /** Not yet {@link #carriedTo} any binary. A log that is still growing is read as far as it reached at first. */
    public static LoadedTrace read(Path path, Progress progress) {
        try (OpenFile file = new OpenFile(path)) {
            byte[] opening = file.bytes(0, (int) Math.min(file.size(), OPENING_SIZE));
            return new LoadedTrace(path, file.stamp(), opening, TraceReader.read(file, progress), List.of(), Map.of());
        }
    }

    /** As {@link #read}. If this log has only grown, its program still runs the build that it began with. */
    public LoadedTrace readNext(Path next, Progress progress) {
        LoadedTrace read = read(next, progress);
        if (next.equals(path) && read.stamp.size() > stamp.size() && Arrays.equals(read.opening, opening)) {
            byBinary.forEach((binary, binding) -> read.byBinary.put(binary, binding.with(read.trace)));
        }
        return read;
    }

    /** The same log for the next snapshot's binaries. */
    public LoadedTrace carriedTo(List<LoadedBinary> binaries) {
        return new LoadedTrace(path, stamp, opening, trace, binaries, byBinary);
    }

    private Binding carry(Binding earlier, LoadedBinary binary) {
        if (earlier.calls() == null) {
            return earlier;
        }
        BinaryTrace calls = earlier.calls().carriedTo(binary.build());
        return calls == null
                ? hidden(earlier.object(), binary.name() + " was rebuilt")
                : new Binding(earlier.object(), calls, earlier.warnings());
    }

    private Binding hidden(int object, String cause) {
        return new Binding(object, null, List.of(path + ": is hidden, since " + cause + "; run the program again"));
    }

    /**
     * The binary that this object was, if a clean or a newer build put other code in its place, as when the debug build
     * follows the release build. A user who picks an older build may be saying that the log is of that one.
     */
    private @Nullable Path displacedWriter(
            LoadedBinary binary, int object, List<LoadedBinary> binaries, Map<Path, Binding> before) {
        for (Map.Entry<Path, Binding> earlier : before.entrySet()) {
            Path writer = earlier.getKey();
            BinaryTrace calls = earlier.getValue().calls();
            if (earlier.getValue().object() == object
                    && binaries.stream()
                            .noneMatch(other -> other.program().path().equals(writer))
                    && (calls == null || !calls.isOf(binary.build()))
                    && (!Files.exists(writer) || isOlderThan(binary))) {
                return writer;
            }
        }
        return null;
    }

    private Binding bind(LoadedBinary binary, int object, int largestId) {
        List<String> doubts = new ArrayList<>();
        if (largestId > 0 && binary.program().table().functionWithId(largestId) < 0) {
            doubts.add(path + ": holds IDs that " + binary.name() + " lacks, such as #" + largestId
                    + ", so it is from another program or build");
        }
        if (isOlderThan(binary)) {
            doubts.add(path + ": is older than " + binary.name()
                    + ", and IDs shift with every link; run the program again");
        }
        Cost.Age age = doubts.isEmpty() ? Cost.Age.CURRENT : Cost.Age.OLDER;
        return new Binding(object, new BinaryTrace(trace, binary.build(), object, age, null), doubts);
    }

    private boolean isOlderThan(LoadedBinary binary) {
        Duration lead = Duration.between(
                stamp.modified().toInstant(),
                binary.program().stamp().modified().toInstant());
        return lead.compareTo(isAsTheRuntimeLeftIt() ? Duration.ZERO : COPIED_TOGETHER) > 0;
    }

    /** The runtime makes a log that only its owner can read. SavedText control does not keep that. */
    private boolean isAsTheRuntimeLeftIt() {
        try {
            return !Files.getPosixFilePermissions(path).contains(PosixFilePermission.GROUP_READ);
        } catch (IOException | UnsupportedOperationException unknown) {
            return false;
        }
    }

    /** Whether a binary was rebuilt since the log was loaded. */
    public boolean isOutdated() {
        return byBinary.values().stream()
                .anyMatch(binding -> binding.calls() != null && binding.calls().age() == Cost.Age.REBUILT);
    }

    public Path path() {
        return path;
    }

    public Profile trace() {
        return trace;
    }

    public boolean hasLibraries() {
        return Arrays.stream(trace.ids()).anyMatch(id -> PackedId.of(id).object() > 0);
    }

    public List<String> warnings() {
        return warnings;
    }

    public @Nullable BinaryTrace of(LoadedBinary binary) {
        Binding binding = byBinary.get(binary.program().path());
        return binding == null ? null : binding.calls();
    }

    public boolean isCurrent(Path wanted) {
        return path.equals(wanted) && stamp.equals(FileStamp.find(path));
    }
}
