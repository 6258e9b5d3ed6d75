package dev.sledlens.attribution;

import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.functions.SymbolNames;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Weighs whether a build wrote a log that has no manifest, alone and against the other builds of its program. */
final class BuildEvidence {
    private static final int MAX_RIVALS = 8;

    /**
     * The outcome. Each text is a clause that follows the log's name.
     *
     * @param disproof why the build did not write the log; null if it may have
     * @param suspicions what speaks against it and settles nothing
     * @param writer another build that is more likely to have written it
     */
    record Verdict(@Nullable String disproof, List<String> suspicions, @Nullable Path writer) {}

    /**
     * What is known of one file.
     *
     * @param names those that it gives the log's IDs
     */
    private record Candidate(
            Path path,
            String key,
            @Nullable String contradiction,
            @Nullable String misplacedMain,
            boolean beginsInMain,
            boolean named,
            boolean linkedInTime,
            boolean beside,
            List<String> names) {

        boolean isPlausible() {
            return contradiction == null && misplacedMain == null && linkedInTime;
        }
    }

    private final Profile profile;
    private final LogOrigin origin;
    private final KnownBuilds builds;

    BuildEvidence(TraceFile file, LogOrigin origin, KnownBuilds builds) {
        this.profile = file.profile();
        this.origin = origin;
        this.builds = builds;
    }

    /** From 0 up: how much speaks against a binary by itself, for choosing among those that are loaded. */
    int objections(LoadedBinary binary, int object) {
        if (SledEvidence.contradiction(profile, object, binary.build(), binary.name()) != null) {
            return Integer.MAX_VALUE;
        }
        if (object > 0) {
            return 0;
        }
        return (SledEvidence.misplacedMain(profile, binary.build(), binary.name()) != null ? 4 : 0)
                + (origin.beganBefore(binary.program().stamp()) ? 2 : 0)
                + (origin.isNamedAfter(binary.program().path()) && !SledEvidence.beginsInMain(profile, binary.build())
                        ? 1
                        : 0);
    }

    Verdict judge(LoadedBinary binary, int object) {
        Candidate own = candidate(binary.build(), binary.name(), object);
        List<Candidate> others = rivals(own.path(), object);
        // What holds for a copy holds for the build: it may have run under the copy's name, or before it was copied.
        List<Candidate> copies = Stream.concat(Stream.of(own), others.stream())
                .filter(other -> other.key().equals(own.key()))
                .toList();
        boolean named =
                object > 0 || origin.program() == null || copies.stream().anyMatch(Candidate::named);
        boolean inTime = copies.stream().anyMatch(Candidate::linkedInTime);
        boolean beside = copies.stream().anyMatch(Candidate::beside);
        Candidate rival = others.stream()
                .filter(other -> !other.key().equals(own.key()) && other.isPlausible() && (other.named() || named))
                .max(Comparator.comparing(Candidate::beginsInMain).thenComparing(Candidate::beside))
                .orElse(null);
        Path writer = rival == null ? null : rival.path();

        // The IDs of damaged records are arbitrary.
        if (own.contradiction() != null && !profile.losses().contains(Loss.DAMAGED)) {
            return new Verdict(
                    own.contradiction() + ", so it is from " + (writer != null ? writer : "another program or build"),
                    List.of(),
                    writer);
        }
        List<String> suspicions = new ArrayList<>();
        Stream.of(own.contradiction(), own.misplacedMain())
                .filter(Objects::nonNull)
                .forEach(suspicions::add);
        if (!named) {
            suspicions.add("is named after " + origin.program() + ", not " + binary.name());
        }
        if (!inTime) {
            suspicions.add(
                    origin.endedBefore(binary.program().stamp())
                            ? "is older than " + binary.name() + ", and IDs shift with every link"
                            : "was begun before " + binary.name() + " was linked, and IDs shift with every link");
        }
        if (rival == null || rival.names().equals(own.names())) {
            return new Verdict(null, suspicions, suspicions.isEmpty() ? null : writer);
        }
        if (!suspicions.isEmpty()) {
            return new Verdict(suspicions.get(0) + "; it fits " + writer, List.of(), writer);
        }
        if (rival.beginsInMain() && !own.beginsInMain()) {
            return new Verdict("begins in the main of " + writer + ", not of " + binary.name(), List.of(), writer);
        }
        if ((own.beginsInMain() && !rival.beginsInMain()) || (beside && !rival.beside())) {
            return new Verdict(null, List.of(), null);
        }
        return new Verdict(
                null,
                List.of("fits " + writer + " as well as " + binary.name()
                        + ", and they number their functions otherwise"),
                rival.beside() && !beside ? writer : null);
    }

    /** The other files with the binary's name or the log's. */
    private List<Candidate> rivals(Path own, int object) {
        String program = object == 0 ? origin.program() : null;
        List<String> names = Stream.of(String.valueOf(own.getFileName()), program)
                .filter(Objects::nonNull)
                .toList();
        return Stream.concat(names.stream().map(origin.folder()::resolve), builds.others().stream())
                .filter(path -> names.contains(String.valueOf(path.getFileName())) && Files.isRegularFile(path))
                .filter(path -> !path.toAbsolutePath()
                        .normalize()
                        .equals(own.toAbsolutePath().normalize()))
                .distinct()
                .limit(MAX_RIVALS)
                .map(path -> KnownBuilds.inspect(path, build -> candidate(build, path.toString(), object)))
                .filter(Objects::nonNull)
                .toList();
    }

    private Candidate candidate(Build build, String name, int object) {
        Path path = build.program().path();
        FileStamp stamp = build.program().stamp();
        return new Candidate(
                path,
                builds.keyOf(build),
                SledEvidence.contradiction(profile, object, build, name),
                object == 0 ? SledEvidence.misplacedMain(profile, build, name) : null,
                object == 0 && SledEvidence.beginsInMain(profile, build),
                origin.isNamedAfter(path),
                !origin.beganBefore(stamp),
                origin.liesBeside(path),
                namesIn(build, object));
    }

    private List<String> namesIn(Build build, int object) {
        InstrumentedFunctions table = build.program().table();
        SymbolNames symbols = build.catalog().names().reader();
        return Arrays.stream(profile.ids())
                .mapToObj(PackedId::of)
                .filter(id -> id.object() == object)
                .map(id -> table.functionWithId(id.function()))
                .map(function -> function < 0 ? "" : new String(symbols.of(function), StandardCharsets.UTF_8))
                .toList();
    }
}
