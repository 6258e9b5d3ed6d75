package dev.sledlens.attribution;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.Doubt;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.stored.ChromeDoubts;
import dev.sledlens.stored.Manifest;
import dev.sledlens.stored.ManifestFile;
import dev.sledlens.stored.ProfileFile;
import dev.sledlens.stored.SavedProfile;
import dev.sledlens.text.Words;
import dev.sledlens.trace.LogTraits;
import dev.sledlens.trace.RecordingOptions;
import dev.sledlens.trace.TraceReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a log and its manifest, or a saved profile, say by themselves, before they meet any binary.
 *
 * @param objects those that the manifest or the profile names; empty for any other log
 * @param doubts those that hold for every function
 * @param waitingShare the part of the run's time in which its threads waited for a processor; 0 if unknown
 * @param source null for a saved profile
 */
record TraceFile(
        Path path,
        FileStamp stamp,
        Profile profile,
        List<NamedObject> objects,
        List<Doubt> doubts,
        List<PartialDoubt> partialDoubts,
        double waitingShare,
        List<String> warnings,
        @Nullable LogSource source) {

    private static final Doubt SAVED_UNVERIFIED = new Doubt(
            Doubt.Kind.UNVERIFIED,
            "the profile was saved from a log that may be of another build",
            "record with `sledlens record`, and save that");

    private static final Doubt SAVED_CUT_SHORT =
            new Doubt(Doubt.Kind.INCOMPLETE, "the profile was saved from a log that lacked its end", "record again");

    private static final Doubt SAVED_INCOMPLETE = new Doubt(
            Doubt.Kind.INCOMPLETE,
            "the profile was saved from a log that may have lacked calls of this function, or mistimed them",
            "see that log's doubts, and record again");

    /** What it takes to go on reading a log that grows. */
    record LogSource(
            String opening,
            @Nullable FileStamp manifestStamp,
            @Nullable Manifest manifest,
            RecordingOptions options,
            LogTraits traits,
            TraceReader reader) {}

    /** If {@code earlier} is the start of the same log, only what was added is read. */
    static TraceFile read(Path path, @Nullable TraceFile earlier, Progress progress) {
        try (OpenFile file = OpenFile.growing(path)) {
            if (ProfileFile.recognizes(file)) {
                return of(file, ProfileFile.read(file));
            }
            if (ManifestFile.recognizes(file)) {
                throw new BadInputException(path.toString(), "is a log's manifest; name the log itself");
            }
            LogSource before = earlier != null && earlier.path.equals(path) ? earlier.source : null;
            return readLog(file, before, progress);
        }
    }

    private static TraceFile of(OpenFile file, SavedProfile saved) {
        return new TraceFile(
                file.path(),
                file.stamp(),
                saved.profile(),
                NamedObject.of(saved),
                saved.cutShort() ? List.of(SAVED_CUT_SHORT) : List.of(),
                List.of(
                        new PartialDoubt(SAVED_UNVERIFIED, Set.copyOf(saved.unverified())::contains),
                        new PartialDoubt(SAVED_INCOMPLETE, Set.copyOf(saved.incomplete())::contains)),
                saved.waitingShare(),
                List.of(),
                null);
    }

    private static TraceFile readLog(OpenFile file, @Nullable LogSource before, Progress progress) {
        Path path = file.path();
        List<String> warnings = new ArrayList<>();
        String opening = ManifestFile.openingOf(file);
        FileStamp manifestStamp = FileStamp.find(ManifestFile.beside(path));
        Manifest manifest = before != null
                        && before.manifest != null
                        && before.opening.equals(opening)
                        && Objects.equals(before.manifestStamp, manifestStamp)
                ? before.manifest
                : readManifest(file, warnings);
        RecordingOptions options = optionsOf(manifest);
        TraceReader reader =
                before != null && before.options.equals(options) ? before.reader : new TraceReader(options);
        Profile profile = reader.update(file, progress);
        warnings.addAll(profile.warnings());

        Manifest.Ending ending = manifest == null ? null : manifest.ending();
        Doubt cut = ending == null ? null : cutShort(ending, file.size());
        if (cut == null && manifest != null) {
            cut = unwrittenThreads(manifest, profile);
        }
        List<PartialDoubt> partial = manifest == null
                ? exportedDoubts(file, profile)
                : UnloggedCalls.inChildren(manifest.forkedCode(), profile).toList();
        Stream.concat(Stream.ofNullable(cut), partial.stream().map(PartialDoubt::doubt))
                .forEach(doubt -> warnings.add(warningOf(path, doubt)));
        return new TraceFile(
                path,
                file.stamp(),
                profile,
                manifest == null ? List.of() : NamedObject.of(manifest),
                cut == null ? List.of() : List.of(cut),
                partial,
                ending == null ? 0 : waitingShare(ending, profile),
                warnings,
                new LogSource(opening, manifestStamp, manifest, options, LogTraits.of(file), reader));
    }

    static String warningOf(Path log, Doubt doubt) {
        return log + ": " + doubt.cause() + "; " + doubt.cure();
    }

    static Doubt doubtOf(Loss loss) {
        return new Doubt(Doubt.Kind.INCOMPLETE, loss.cause(), loss.cure());
    }

    private static List<PartialDoubt> exportedDoubts(OpenFile file, Profile profile) {
        List<PartialDoubt> all = new ArrayList<>();
        for (ChromeDoubts.Entry entry : ChromeDoubts.read(file).doubts()) {
            Set<String> names = new HashSet<>(entry.functions());
            all.add(new PartialDoubt(entry.doubt(), id -> {
                FunctionProfile function = profile.function(id);
                return function == null ? entry.onAbsent() : names.contains(function.name());
            }));
        }
        return all;
    }

    private static @Nullable Manifest readManifest(OpenFile log, List<String> warnings) {
        try {
            return ManifestFile.of(log.path(), log);
        } catch (BadInputException unusable) {
            warnings.add(unusable.getMessage() + "; " + log.path().getFileName() + " is read without it");
            return null;
        }
    }

    private static RecordingOptions optionsOf(@Nullable Manifest manifest) {
        if (manifest == null) {
            return RecordingOptions.UNKNOWN;
        }
        Long rate = manifest.ticksPerSecond();
        Manifest.Options options = manifest.options();
        Manifest.Ending ending = manifest.ending();
        return new RecordingOptions(
                rate == null ? null : rate.doubleValue(),
                options == null ? null : options.thresholdMicroseconds() / 1e6,
                options == null ? null : options.maxStackDepth(),
                options == null ? null : options.bufferRecords(),
                ending != null && Manifest.Ending.signalOf(ending.status()) != 0);
    }

    private static @Nullable Doubt cutShort(Manifest.Ending ending, long size) {
        if (ending.writeFailure() != null) {
            return new Doubt(
                    Doubt.Kind.INCOMPLETE,
                    "the log could not be written to its end (" + ending.writeFailure() + ")",
                    "make room or use --threshold, and record again");
        }
        return size >= ending.logSize()
                ? null
                : new Doubt(
                        Doubt.Kind.INCOMPLETE,
                        "the log has " + size + " of the " + ending.logSize() + " bytes that were recorded",
                        "copy it again");
    }

    /** The runtime writes a thread's buffer when it is full or the thread ends, and not when the program exits. */
    private static @Nullable Doubt unwrittenThreads(Manifest manifest, Profile profile) {
        Manifest.Options options = manifest.options();
        List<Integer> alive =
                manifest.ending() == null ? null : manifest.ending().lastThreads();
        if (options == null || options.bufferRecords() == 1 || alive == null) {
            return null;
        }
        Set<Integer> logged =
                profile.threads().stream().map(ThreadCalls::thread).collect(Collectors.toSet());
        long silent = alive.stream().filter(thread -> !logged.contains(thread)).count();
        return silent == 0
                ? null
                : new Doubt(
                        Doubt.Kind.INCOMPLETE,
                        Words.count(silent, "thread") + " ran until the program's end and left no records, so any"
                                + " calls in a thread's buffer are lost",
                        "join the threads before the program ends");
    }

    private static double waitingShare(Manifest.Ending ending, Profile profile) {
        double threadSeconds = Math.max(
                Objects.requireNonNullElse(ending.loggingSeconds(), ending.seconds()), profile.tracedSeconds());
        return threadSeconds > 0 ? Math.min(ending.waitingSeconds() / threadSeconds, 1) : 0;
    }

    LogTraits traits() {
        return source == null ? LogTraits.NONE : source.traits;
    }

    TraceFile withProfile(Profile other) {
        return new TraceFile(path, stamp, other, objects, doubts, partialDoubts, waitingShare, warnings, source);
    }

    /** Whether neither the file nor its manifest has changed since they were read. */
    boolean isCurrent() {
        return stamp.equals(FileStamp.find(path))
                && (source == null || Objects.equals(source.manifestStamp, FileStamp.find(ManifestFile.beside(path))));
    }

    /** Whether this is a later reading of the same run. */
    boolean continues(TraceFile earlier) {
        return path.equals(earlier.path)
                && source != null
                && earlier.source != null
                && source.opening.equals(earlier.source.opening)
                && stamp.size() > earlier.stamp.size();
    }

    /** What the file itself gives cause for, of some functions together. */
    List<Doubt> doubtsOf(int... ids) {
        Set<Loss> losses = EnumSet.noneOf(Loss.class);

        boolean called = false;
        for (int id : ids) {

            CallStats calls = profile.calls(id);
            if (calls != null) {
                called = true;
                losses.addAll(calls.losses());
            }
        }
        List<Doubt> all = new ArrayList<>(doubts);
        PartialDoubt.on(partialDoubts, ids).forEach(all::add);
        if (!called) {
            losses.addAll(profile.lossesOfAbsentFunctions());
        }
        for (Loss loss : losses) {
            all.add(doubtOf(loss));
        }
        return all;
    }
}
