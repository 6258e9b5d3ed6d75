package dev.sledlens.attribution;

import dev.sledlens.bytes.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a log's file says of the run that wrote it: its name, its folder and its times. */
final class LogOrigin {
    /** A checkout or a copy writes a program and its log within this time, in either order. */
    private static final Duration COPIED_TOGETHER = Duration.ofSeconds(1);

    /** A turbo clock is this many times as fast as the counter. More is the program's own work after {@code main}. */
    private static final double MIN_TURBO = 1.1;

    private static final double MAX_TURBO = 3;

    /** What a program may take to end, on a busy machine. */
    private static final double EXIT_SECONDS = 0.2;

    private static final Pattern RUNTIME_NAME = Pattern.compile("xray-log\\.(.+)\\.[^.]+");

    private final Path path;
    private final Instant ended;
    private final Instant began;
    private final Duration margin;
    private final boolean isRuntimesOwn;

    LogOrigin(TraceFile file) {
        path = file.path();
        ended = file.stamp().modified().toInstant();
        Instant born = birthIfUncopied(path);
        began = born != null && born.isBefore(ended) ? born : ended;
        isRuntimesOwn = born != null;
        margin = born != null ? Duration.ZERO : COPIED_TOGETHER;
    }

    /** The runtime creates its log as the program starts, for its owner alone. Version control keeps neither. */
    private static @Nullable Instant birthIfUncopied(Path log) {
        try {
            PosixFileAttributes attributes = Files.readAttributes(log, PosixFileAttributes.class);
            return attributes.permissions().contains(PosixFilePermission.GROUP_READ)
                    ? null
                    : attributes.creationTime().toInstant();
        } catch (IOException | UnsupportedOperationException unknown) {
            return null;
        }
    }

    /** Null unless the log has the runtime's name, {@code xray-log.PROGRAM.XXXXXX}. */
    @Nullable
    String program() {
        Matcher name = RUNTIME_NAME.matcher(String.valueOf(path.getFileName()));
        return name.matches() ? name.group(1) : null;
    }

    /** Whether the file has the permissions that the runtime gives, so that no script or checkout wrote it. */
    boolean isRuntimesOwn() {
        return isRuntimesOwn;
    }

    boolean isNamedAfter(Path binary) {
        return (path.getFileName() + ".").contains("." + binary.getFileName() + ".");
    }

    /** A program writes its log where it is started, which is often its own build folder. */
    boolean liesBeside(Path binary) {
        return folder().equals(binary.toAbsolutePath().normalize().getParent());
    }

    Path folder() {
        return path.toAbsolutePath().normalize().resolveSibling("");
    }

    /** Whether the file was written for so much longer than the run lasted by the log's clock that this must be off. */
    boolean showsFasterClock(double runSeconds) {
        double written = (double) Duration.between(began, ended).toMillis() / 1000;
        return written - EXIT_SECONDS > MIN_TURBO * runSeconds && written < MAX_TURBO * runSeconds;
    }

    boolean endedBefore(FileStamp binary) {
        return binary.modified().toInstant().isAfter(ended.plus(margin));
    }

    boolean beganBefore(FileStamp binary) {
        return binary.modified().toInstant().isAfter(began.plus(margin));
    }
}
