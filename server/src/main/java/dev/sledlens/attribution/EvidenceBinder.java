package dev.sledlens.attribution;

import dev.sledlens.attribution.Bindings.Binding;
import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.Profile;
import dev.sledlens.trace.LogTraits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds a log that has only IDs. What was decided for an earlier snapshot stands, and follows rebuilds by name. */
final class EvidenceBinder {
    private static final String CURE = "run the program again, best with `sledlens record`";

    private static final Doubt NO_MAIN_THREAD = new Doubt(
            Doubt.Kind.INCOMPLETE, "the log lacks the main thread, as when the program was killed or still runs", CURE);

    private static final Doubt WRONG_CLOCK = new Doubt(
            Doubt.Kind.INCOMPLETE,
            "the log was written for much longer than its main ran, so its clock's rate may be too high and all times"
                    + " too short",
            "use `sledlens record`, which notes the true rate");

    private final TraceFile file;
    private final List<LoadedBinary> binaries;
    private final Bindings before;
    private final LogOrigin origin;
    private final BuildEvidence evidence;
    private final Bindings bindings = new Bindings();

    private EvidenceBinder(TraceFile file, List<LoadedBinary> binaries, Bindings before, KnownBuilds builds) {
        this.file = file;
        this.binaries = binaries;
        this.before = before;
        origin = new LogOrigin(file);
        evidence = new BuildEvidence(file, origin, builds);
    }

    static Bindings bind(TraceFile file, List<LoadedBinary> binaries, Bindings before, KnownBuilds builds) {
        return new EvidenceBinder(file, binaries, before, builds).bind();
    }

    private Bindings bind() {
        SortedSet<Integer> called = new TreeSet<>();
        for (int id : file.profile().ids()) {
            called.add(PackedId.of(id).object());
        }
        TraceObjects objects = new TraceObjects(file.path(), origin, evidence, binaries, called, bindings.warnings);
        for (LoadedBinary binary : binaries) {
            Binding earlier = before.of(binary);
            if (earlier != null && earlier.object() != null && objects.keep(binary, earlier.object())) {
                carry(earlier, binary, earlier.object());
            }
        }
        objects.assign().forEach((object, binary) -> {
            Path writer = displacedWriter(binary, object);
            if (writer == null) {
                judge(binary, object);
            } else {
                hide(binary, object, binary.program().path() + " took the place of " + writer);
            }
        });
        for (LoadedBinary library : objects.librariesWithoutCalls()) {
            bindings.bind(library, BinaryTrace.uncalled(file, library.build()), List.of());
        }
        return bindings;
    }

    private void judge(LoadedBinary binary, int object) {
        BuildEvidence.Verdict verdict = evidence.judge(binary, object);
        if (object == 0) {
            bindings.writer = verdict.writer();
        }
        if (verdict.disproof() != null) {
            bindings.refuse(binary, object, file.path() + ": " + verdict.disproof());
            return;
        }
        List<Doubt> doubts = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (String suspicion : verdict.suspicions()) {
            doubts.add(new Doubt(
                    Doubt.Kind.UNVERIFIED,
                    "the log " + suspicion + ", so these may be another function's numbers",
                    CURE));
            warnings.add(file.path() + ": " + suspicion + "; " + CURE);
        }
        UnloggedCalls unlogged = new UnloggedCalls(binary.build());
        List<Doubt> losses = object == 0 ? lossesOfProgram(binary.build(), unlogged) : List.of();
        Profile profile = file.profile();
        List<PartialDoubt> partial = Stream.of(
                        UnloggedCalls.inChildren(object == 0 ? unlogged.forkedCode() : null, profile),
                        unlogged.beyondDepthLimit(profile, object),
                        // The times of a generated log need not fit the code.
                        origin.isRuntimesOwn() ? unlogged.belowThreshold(profile, object) : Stream.<PartialDoubt>of())
                .flatMap(Function.identity())
                .toList();
        doubts.addAll(losses);
        Stream.concat(losses.stream(), partial.stream().map(PartialDoubt::doubt))
                .filter(doubt ->
                        profile.losses().stream().map(TraceFile::doubtOf).noneMatch(doubt::equals))
                .forEach(doubt -> warnings.add(TraceFile.warningOf(file.path(), doubt)));
        bindings.bind(binary, BinaryTrace.byId(file, binary.build(), object, doubts, partial), warnings);
    }

    /** Those that the log shows only beside its program, and that touch all functions. */
    private List<Doubt> lossesOfProgram(Build build, UnloggedCalls unlogged) {
        Profile profile = file.profile();
        if (SledEvidence.lacksFirstThread(profile, build)) {
            return List.of(NO_MAIN_THREAD);
        }
        List<Doubt> losses = new ArrayList<>();
        LogTraits traits = file.traits();
        if (traits.losesLiveThreads() && unlogged.lacksUnjoinedThread(profile)) {
            losses.add(UnloggedCalls.LOST_THREAD);
        }
        if (traits.mayOverstateClock()
                && SledEvidence.secondsOfWholeRun(profile, build).stream().anyMatch(origin::showsFasterClock)) {
            losses.add(WRONG_CLOCK);
        }
        return losses;
    }

    private void carry(Binding earlier, LoadedBinary binary, int object) {
        BinaryTrace calls = earlier.calls();
        if (calls == null) {
            bindings.byBinary.put(binary.program().path(), earlier);
            return;
        }
        BinaryTrace carried = calls.carriedTo(file, binary.build());
        if (carried == null) {
            hide(binary, object, binary.name() + " was rebuilt");
        } else if (!carried.isStale()
                && calls.profile() != file.profile()
                && !origin.beganBefore(binary.program().stamp())) {
            // The records that were added may say more.
            judge(binary, object);
        } else {
            bindings.bind(binary, carried, earlier.warnings());
        }
    }

    private void hide(LoadedBinary binary, int object, String cause) {
        bindings.refuse(binary, object, file.path() + ": is hidden, since " + cause + "; run the program again");
    }

    /**
     * The binary that this object was, if a clean or a newer build put other code in its place, as when the debug build
     * follows the release build. A user who picks an older build may be saying that the log is of that one.
     */
    private @Nullable Path displacedWriter(LoadedBinary binary, int object) {
        for (Map.Entry<Path, Binding> earlier : before.byBinary.entrySet()) {
            Path writer = earlier.getKey();
            BinaryTrace calls = earlier.getValue().calls();
            if (Integer.valueOf(object).equals(earlier.getValue().object())
                    && binaries.stream()
                            .noneMatch(other -> other.program().path().equals(writer))
                    && calls != null
                    && !binary.build().isSameCodeAs(calls.build())
                    && (!Files.exists(writer)
                            || origin.endedBefore(binary.program().stamp()))) {
                return writer;
            }
        }
        return null;
    }
}
