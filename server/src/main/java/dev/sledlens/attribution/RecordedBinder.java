package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.model.Doubt;
import dev.sledlens.stored.RecordedObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Binds a trace that names its builds and functions: a log with its manifest, or a saved profile. */
final class RecordedBinder {
    private static final Doubt OTHER_BUILD = new Doubt(
            Doubt.Kind.STALE,
            "these numbers were recorded with another build, and followed their function by name",
            "record the program again");

    private final TraceFile file;
    private final List<LoadedBinary> free;
    private final List<NamedObject> unbound;
    private final Bindings bindings = new Bindings();

    private RecordedBinder(TraceFile file, List<LoadedBinary> binaries) {
        this.file = file;
        free = new ArrayList<>(binaries);
        unbound = new ArrayList<>(file.objects());
    }

    static Bindings bind(TraceFile file, List<LoadedBinary> binaries, KnownBuilds builds) {
        return new RecordedBinder(file, binaries).bind(builds);
    }

    private Bindings bind(KnownBuilds builds) {
        pair(true, (object, binary) -> object.recorded.build().equals(builds.keyOf(binary.build())));
        pair(false, (object, binary) -> hasName(binary, object.recorded) && sharedCalls(object, binary) > 0);
        pair(
                false,
                (object, binary) -> object.recorded.isProgram() != binary.info().library()
                        && 2 * sharedCalls(object, binary) > called(object).count());
        for (NamedObject object : unbound) {
            explain(object);
        }
        boolean namesEveryCall = namesEveryCall();
        if (!namesEveryCall) {
            bindings.warnings.add(file.path() + ": has calls in a library that its manifest does not name");
        }
        boolean knowsAllLibraries = file.objects().stream().allMatch(object -> object.complete)
                && unbound.stream().allMatch(object -> called(object).findAny().isEmpty())
                && namesEveryCall;
        for (LoadedBinary binary : free) {
            if (binary.info().library() && knowsAllLibraries && bindings.of(binary) == null) {
                bindings.bind(binary, BinaryTrace.uncalled(file, binary.build()), List.of());
            }
        }
        findWriter(builds);
        return bindings;
    }

    private void pair(boolean isSameBuild, BiPredicate<NamedObject, LoadedBinary> fits) {
        for (NamedObject object : List.copyOf(unbound)) {
            free.stream()
                    .sorted(Comparator.comparing(binary -> !isAtPath(binary, object.recorded)))
                    .filter(binary -> fits.test(object, binary))
                    .findFirst()
                    .ifPresent(binary -> bind(object, binary, isSameBuild));
        }
    }

    private void bind(NamedObject object, LoadedBinary binary, boolean isSameBuild) {
        unbound.remove(object);
        free.removeIf(other -> other.build() == binary.build());
        int[] positions = object.positionsIn(binary.build(), isSameBuild);
        List<Integer> numbers = object.recorded.numbers();
        bindings.bind(
                binary,
                new BinaryTrace(
                        file,
                        binary.build(),
                        numbers.isEmpty() ? null : numbers.get(0),
                        function -> positions[function] < 0 ? BinaryTrace.NO_IDS : object.ids(positions[function]),
                        isSameBuild ? List.of() : List.of(OTHER_BUILD),
                        List.of(),
                        Map.of()),
                List.of());
    }

    /** The positions of the functions with calls. Nearly every program has a {@code main}, so that proves no kinship. */
    private IntStream called(NamedObject object) {
        return IntStream.range(0, object.size())
                .filter(position -> file.profile().merged(object.ids(position)) != null)
                .filter(position ->
                        !"main".equals(object.recorded.functions().get(position).symbol()));
    }

    /** How many of the called functions another build has too. A namesake of the recorded file may share {@code main}. */
    private long sharedCalls(NamedObject object, LoadedBinary binary) {
        BitSet found = new BitSet();
        Arrays.stream(object.positionsIn(binary.build(), false))
                .filter(position -> position >= 0)
                .forEach(found::set);
        long shared = called(object).filter(found::get).count();
        return shared == 0 && !found.isEmpty() && hasName(binary, object.recorded) ? 1 : shared;
    }

    private void explain(NamedObject object) {
        RecordedObject recorded = object.recorded;
        List<LoadedBinary> namesakes =
                free.stream().filter(binary -> hasName(binary, recorded)).toList();
        for (LoadedBinary binary : namesakes) {
            bindings.refuse(
                    binary,
                    null,
                    file.path() + ": is from another build of " + binary.name()
                            + ", and no function can be followed by name; record the program again");
        }
        if (!namesakes.isEmpty() || recorded.path().isEmpty()) {
            return;
        }
        if (recorded.isProgram()) {
            String reason = file.path() + ": is from another program, " + recorded.path();
            free.stream()
                    .filter(binary -> !binary.info().library())
                    .forEach(binary -> bindings.refuse(binary, null, reason));
        } else if (called(object).findAny().isPresent()) {
            bindings.warnings.add(file.path() + ": has calls in " + recorded.path() + ", which is not loaded");
        }
    }

    private boolean namesEveryCall() {
        long named = file.objects().stream()
                .flatMapToInt(object -> IntStream.range(0, object.size()).flatMap(at -> IntStream.of(object.ids(at))))
                .filter(id -> file.profile().function(id) != null)
                .count();
        return named >= file.profile().functions().size();
    }

    private void findWriter(KnownBuilds builds) {
        for (NamedObject object : file.objects()) {
            RecordedObject program = object.recorded;
            if (program.isProgram()
                    && bindings.byBinary.values().stream().noneMatch(RecordedBinder::isCurrentProgram)) {
                bindings.writer = builds.others().stream()
                        .filter(path -> String.valueOf(path.getFileName()).equals(program.fileName()))
                        .filter(path -> program.build().equals(builds.keyOf(path)))
                        .findFirst()
                        .orElse(null);
            }
        }
    }

    private static boolean isCurrentProgram(Bindings.Binding binding) {
        return Integer.valueOf(0).equals(binding.object())
                && binding.calls() != null
                && !binding.calls().isStale();
    }

    private static boolean hasName(LoadedBinary binary, RecordedObject recorded) {
        return String.valueOf(binary.program().path().getFileName()).equals(recorded.fileName());
    }

    private static boolean isAtPath(LoadedBinary binary, RecordedObject recorded) {
        Path path = binary.program().path().toAbsolutePath().normalize();
        return path.toString().equals(recorded.path());
    }
}
