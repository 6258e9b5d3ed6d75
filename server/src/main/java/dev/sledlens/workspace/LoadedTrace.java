package dev.sledlens.workspace;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Progress;
import dev.sledlens.trace.Trace;
import dev.sledlens.trace.TraceReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A log, and which binary each of its objects is. The log does not say, so only what cannot be otherwise is assumed. */
public final class LoadedTrace {
    private final Path path;
    private final FileStamp stamp;
    private final Trace trace;
    private final Map<Path, BinaryTrace> byBinary = new HashMap<>();
    private final List<String> warnings;

    private LoadedTrace(
            Path path, FileStamp stamp, Trace trace, List<LoadedBinary> binaries, Map<Path, BinaryTrace> before) {
        this.path = path;
        this.stamp = stamp;
        this.trace = trace;
        warnings = new ArrayList<>(trace.warnings());
        Map<Integer, Integer> largestIds = new TreeMap<>();
        for (int packed : trace.ids()) {
            PackedId id = PackedId.of(packed);
            largestIds.merge(id.object(), id.function(), Math::max);
        }
        // An executable without records is still "not in this trace".
        largestIds.putIfAbsent(0, 0);
        for (LoadedBinary binary : binaries) {
            BinaryTrace earlier = before.get(binary.program().path());
            if (earlier != null && binary.mayBeObject(earlier.object)) {
                largestIds.remove(earlier.object);
                carry(earlier, binary);
            }
        }
        TraceObjects objects = new TraceObjects(path, binaries, largestIds, byBinary.keySet(), warnings);
        objects.assign().forEach((object, binary) -> bind(binary, object, largestIds.getOrDefault(object, 0)));
    }

    /** A log that is still growing is read as far as it reached when it was opened. */
    public static LoadedTrace read(Path path, List<LoadedBinary> binaries, Progress progress) {
        try (OpenFile file = new OpenFile(path)) {
            return new LoadedTrace(path, file.stamp(), TraceReader.read(file, progress), binaries, Map.of());
        }
    }

    /** The same log for the next snapshot's binaries. */
    public LoadedTrace carriedTo(List<LoadedBinary> binaries) {
        return new LoadedTrace(path, stamp, trace, binaries, byBinary);
    }

    private void carry(BinaryTrace earlier, LoadedBinary binary) {
        BinaryTrace carried = earlier.carriedTo(binary.build());
        if (carried == null) {
            warnings.add(path + ": is hidden, since " + binary.name() + " was rebuilt; run the program again");
        } else {
            add(binary, carried);
        }
    }

    private void bind(LoadedBinary binary, int object, int largestId) {
        boolean older = stamp.modified().compareTo(binary.program().stamp().modified()) < 0;
        boolean lacking = largestId > 0 && binary.program().table().functionWithId(largestId) < 0;
        if (lacking) {
            warnings.add(path + ": holds IDs that " + binary.name() + " lacks, such as #" + largestId
                    + ", so it is from another program or build");
        }
        BinaryTrace.Age age = older || lacking ? BinaryTrace.Age.OLDER : BinaryTrace.Age.CURRENT;
        add(binary, new BinaryTrace(trace, binary.build(), object, age, null));
    }

    private void add(LoadedBinary binary, BinaryTrace calls) {
        byBinary.put(binary.program().path(), calls);
        if (calls.age() == BinaryTrace.Age.OLDER
                && stamp.modified().compareTo(binary.program().stamp().modified()) < 0) {
            warnings.add(path + ": is older than " + binary.name()
                    + ", and IDs shift with every link; run the program again");
        }
    }

    public Path path() {
        return path;
    }

    public Trace trace() {
        return trace;
    }

    public boolean hasLibraries() {
        return Arrays.stream(trace.ids()).anyMatch(id -> PackedId.of(id).object() > 0);
    }

    public List<String> warnings() {
        return warnings;
    }

    @Nullable
    BinaryTrace of(LoadedBinary binary) {
        return byBinary.get(binary.program().path());
    }

    boolean isCurrent(Path wanted) {
        return path.equals(wanted) && stamp.equals(FileStamp.find(path));
    }
}
