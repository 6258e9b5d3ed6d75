package dev.sledlens.workspace;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.profile.Profile;
import dev.sledlens.snapshot.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts the build that wrote a new log in use in place of the newest, until the next link of another build. */
final class WriterChoice {
    /** A log that is older by this much than the build in use is left over from earlier work. */
    private static final Duration LEFT_OVER = Duration.ofHours(1);

    private @Nullable Profile considered;
    private @Nullable Path writer;
    private final Map<Path, @Nullable FileStamp> passedOver = new HashMap<>();

    /** Empty while the newest build is to be used. */
    Optional<Path> preferred() {
        if ((writer != null && !Files.exists(writer))
                || passedOver.entrySet().stream()
                        .anyMatch(build -> !Objects.equals(build.getValue(), FileStamp.find(build.getKey())))) {
            forget();
        }
        return Optional.ofNullable(writer);
    }

    void forget() {
        writer = null;
        passedOver.clear();
    }

    /** Looks at each log once. Returns whether another build is to be loaded. The user's own choice stands. */
    @SuppressWarnings("ReferenceEquality") // Each reading of a log makes a new profile.
    boolean consider(Snapshot snapshot, Set<Path> picked) {
        LoadedTrace trace = snapshot.trace();
        if (trace == null || trace.profile() == considered) {
            return false;
        }
        considered = trace.profile();
        Path other = trace.writer();
        FileStamp log = FileStamp.find(trace.path());
        if (other == null || log == null || !snapshot.otherBuilds().contains(other)) {
            return false;
        }
        Map<Path, FileStamp> inUse = new HashMap<>();
        snapshot.binaries().stream()
                .filter(binary -> binary.program().path().endsWith(other.getFileName()))
                .forEach(binary ->
                        inUse.put(binary.program().path(), binary.program().stamp()));
        if (inUse.keySet().stream().anyMatch(picked::contains)
                || inUse.values().stream().anyMatch(build -> build.modified()
                        .toInstant()
                        .isAfter(log.modified().toInstant().plus(LEFT_OVER)))) {
            return false;
        }
        forget();
        writer = other;
        passedOver.putAll(inUse);
        return true;
    }
}
