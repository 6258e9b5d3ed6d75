package dev.sledlens.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.attribution.BinaryTrace;
import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.TracedFunction;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.functions.FunctionPattern;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.TracingOverhead;
import dev.sledlens.program.Program;
import dev.sledlens.view.AdviceView;
import dev.sledlens.view.AdviceView.Candidate;
import dev.sledlens.view.AdviceView.Exemption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the functions whose sleds cost more than they tell. */
public final class SledAdvice {
    private final Snapshot snapshot;
    private final LoadedTrace trace;
    private final TracingOverhead overhead;
    private final Set<Doubt> doubts = new LinkedHashSet<>();

    private SledAdvice(Snapshot snapshot) {
        this.snapshot = snapshot;
        trace = Objects.requireNonNull(snapshot.trace());
        overhead = new TracingOverhead(trace.profile());
    }

    /** For a snapshot that has a trace. */
    public static AdviceView of(Snapshot snapshot) {
        return new SledAdvice(snapshot).choose();
    }

    private AdviceView choose() {
        Profile profile = trace.profile();
        List<FunctionProfile> tiny = profile.functions().stream()
                .filter(function -> overhead.isShortAndFrequent(function.stats()))
                .sorted(Comparator.comparingLong(function -> -function.stats().count()))
                .toList();
        Set<String> stillWanted = namesStillWanted(tiny);
        List<Candidate> candidates = new ArrayList<>();
        for (FunctionProfile calls : tiny) {
            TracedFunction function = trace.function(calls.id());
            LoadedBinary binary = function.binary();
            if (binary != null) {
                List<String> symbols = symbolsOf(function, binary);
                candidates.add(new Candidate(
                        function.name(),
                        calls.stats(),
                        symbols,
                        exemption(function.index(), binary, symbols, stillWanted)));
                doubts.addAll(function.doubts());
            }
        }
        doubts.addAll(trace.doubtsOfAbsentFunctions());
        return new AdviceView(
                candidates, profile.records(), overhead.secondsPerCall(), profile.tracedSeconds(), List.copyOf(doubts));
    }

    /** All names of its code, since clang goes by one of a constructor's two, and folded functions share their calls. */
    private static List<String> symbolsOf(TracedFunction function, LoadedBinary binary) {
        Program program = binary.program();
        long address = program.table().functionAddress(function.index());
        Set<String> symbols = new TreeSet<>(program.files().symbolsAt(address, Integer.MAX_VALUE));
        Stream.ofNullable(function.name().symbol()).forEach(symbols::add);
        return symbols.stream().map(LinkageNames::withoutSuffix).distinct().toList();
    }

    private static @Nullable Exemption exemption(
            int function, LoadedBinary binary, List<String> symbols, Set<String> stillWanted) {
        if (symbols.isEmpty()) {
            return Exemption.UNNAMED;
        }
        if (Demangler.isRust(symbols.get(0))) {
            return Exemption.RUST;
        }
        if (binary.program().table().isAlwaysInstrumented(function)) {
            return Exemption.ALWAYS_INSTRUMENT;
        }
        if (FunctionPattern.anyMatches(binary.settings().required(), symbols)) {
            return Exemption.REQUIRED;
        }
        return symbols.stream().anyMatch(stillWanted::contains) ? Exemption.NAMESAKE : null;
    }

    /** Of the names of some short functions, those that also belong to a function which is not known to be short. */
    private Set<String> namesStillWanted(List<FunctionProfile> tiny) {
        Set<String> names = tiny.stream()
                .flatMap(calls ->
                        Stream.ofNullable(trace.function(calls.id()).name().symbol()))
                .map(LinkageNames::withoutSuffix)
                .filter(name -> !LinkageNames.isSharedByUnits(name))
                .collect(Collectors.toSet());
        Set<String> wanted = new HashSet<>();
        for (LoadedBinary binary : names.isEmpty() ? List.<LoadedBinary>of() : snapshot.binaries()) {
            FunctionNameIndex index = binary.build().catalog().names().index();
            for (int function = 0; function < index.size(); function++) {
                String name = LinkageNames.withoutSuffix(new String(index.name(function), UTF_8));
                if (names.contains(name) && !isShort(binary, function)) {
                    wanted.add(name);
                }
            }
        }
        return wanted;
    }

    private boolean isShort(LoadedBinary binary, int function) {
        BinaryTrace traced = trace.of(binary);
        FunctionProfile calls = traced == null ? null : traced.calls(function);
        return calls != null && overhead.isShort(calls.stats());
    }
}
