package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.QualifiedName;
import dev.sledlens.functions.FunctionNames;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.profile.FunctionProfile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Binds a trace that has nothing but a name for each function, as Chrome's format does. */
final class NameBinder {
    private static final Doubt OLDER = new Doubt(
            Doubt.Kind.STALE,
            "the trace is older than the binary, and its numbers followed their function by name",
            "run the program again");

    private record Match(LoadedBinary binary, int function) {}

    /** The ways to write a function's name, the most exact first. Of those that fit, only the first counts. */
    private enum Spelling {
        SYMBOL,
        DEMANGLED,
        QUALIFIED
    }

    private final Map<String, Integer> idsByName = new HashMap<>();
    private final Map<Integer, TreeMap<Spelling, List<Match>>> matchesById = new HashMap<>();

    private NameBinder(TraceFile file) {
        for (FunctionProfile function : file.profile().functions()) {
            idsByName.put(String.valueOf(function.name()), function.id());
        }
    }

    static Bindings bind(TraceFile file, List<LoadedBinary> binaries) {
        NameBinder binder = new NameBinder(file);
        binaries.forEach(binder::search);
        Bindings bindings = new Bindings();
        for (LoadedBinary binary : binaries) {
            if (binder.matchesById.isEmpty()) {
                bindings.refuse(binary, null, file.path() + ": none of its names is a function of " + binary.name());
            } else {
                bindings.bind(binary, binder.traceOf(file, binary), List.of());
            }
        }
        return bindings;
    }

    private void search(LoadedBinary binary) {
        FunctionNames names = binary.build().catalog().names();
        for (int function = 0; function < names.index().size(); function++) {
            Match match = new Match(binary, function);
            names.symbolsOf(function).forEach(symbol -> addSpellings(symbol, match));
        }
    }

    private void addSpellings(String symbol, Match match) {
        add(symbol, Spelling.SYMBOL, match);
        String canonical = LinkageNames.canonical(symbol);
        if (LinkageNames.isMangled(symbol)) {
            add(Demangler.demangle(symbol), Spelling.DEMANGLED, match);
            add(QualifiedName.of(canonical).withoutArguments(), Spelling.QUALIFIED, match);
            add(UftraceNames.of(Demangler.demangle(canonical)), Spelling.QUALIFIED, match);
        } else {
            add(canonical, Spelling.QUALIFIED, match);
        }
    }

    private void add(String name, Spelling spelling, Match match) {
        Integer id = idsByName.get(name);
        if (id != null) {
            List<Match> matches = matchesById
                    .computeIfAbsent(id, unused -> new TreeMap<>())
                    .computeIfAbsent(spelling, unused -> new ArrayList<>());
            // Several of a function's spellings may be equal.
            if (matches.isEmpty() || !matches.get(matches.size() - 1).equals(match)) {
                matches.add(match);
            }
        }
    }

    private BinaryTrace traceOf(TraceFile file, LoadedBinary binary) {
        Map<Integer, int[]> idsByFunction = new HashMap<>();
        Map<Integer, int[]> namesakesById = new HashMap<>();
        matchesById.forEach((id, bySpelling) -> {
            List<Match> matches = bySpelling.firstEntry().getValue();
            int[] functions = matches.stream()
                    .mapToInt(match -> match.binary().build() == binary.build() ? match.function() : -1)
                    .toArray();
            IntStream.of(functions)
                    .filter(function -> function >= 0)
                    .forEach(function -> idsByFunction.merge(function, new int[] {id}, (some, more) -> IntStream.concat(
                                    IntStream.of(some), IntStream.of(more))
                            .toArray()));
            if (functions.length > 1) {
                namesakesById.put(id, functions);
            }
        });
        boolean isOlder = new LogOrigin(file).endedBefore(binary.program().stamp());
        return new BinaryTrace(
                file,
                binary.build(),
                null,
                function -> idsByFunction.getOrDefault(function, BinaryTrace.NO_IDS),
                isOlder ? List.of(OLDER) : List.of(),
                List.of(),
                namesakesById);
    }
}
