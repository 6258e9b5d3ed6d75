package dev.sledlens.snapshot;

import dev.sledlens.attribution.BinaryTrace;
import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.TracedFunction;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RecordKind;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.view.CallingLine;
import dev.sledlens.view.PlacedFunctions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Puts the cost of a function's callees on the lines that call them. */
final class CallingLines {
    private CallingLines() {}

    static List<CallingLine> in(PlacedFunctions placed, Snapshot snapshot) {
        LoadedBinary binary = snapshot.binary(placed.binary());
        LoadedTrace trace = snapshot.trace();
        BinaryTrace calls = snapshot.traceOf(binary);
        if (trace == null
                || calls == null
                || placed.cost() == null
                || !binary.settings().inlayHints()) {
            return List.of();
        }
        List<CompiledFunction<Present>> called = placed.compiled().instrumented().stream()
                .filter(function -> calls.calls(function.instrumentation().index()) != null)
                .limit(2)
                .toList();
        // The instances of a template share their lines, and no one of them speaks for all.
        if (called.size() != 1) {
            return List.of();
        }
        int index = called.get(0).instrumentation().index();
        List<RelatedCalls> callees = Objects.requireNonNull(calls.calls(index)).callees();
        if (callees.isEmpty()) {
            return List.of();
        }
        Map<String, Integer> lines = binary.build().catalog().directCalls().soleLinesIn(called.get(0));
        List<CallingLine> found = new ArrayList<>();
        for (RelatedCalls callee : callees) {
            TracedFunction function = trace.function(callee.function());
            String symbol = function.identity().linkageName();
            Integer compiledLine = lines.get(symbol);
            int line = compiledLine == null ? -1 : placed.lineNow().applyAsInt(compiledLine);
            if (line >= 0 && callees.stream().noneMatch(other -> mayHaveCallsOf(other, function, trace))) {
                List<Doubt> doubts = Stream.concat(calls.doubts(index).stream(), function.doubts().stream())
                        .toList();
                found.add(new CallingLine(line, Demangler.baseName(symbol), callee, doubts));
            }
        }
        return found;
    }

    /** A trace takes the target of a tail call for a callee of the jumper's caller. A static namesake is as unclear. */
    private static boolean mayHaveCallsOf(RelatedCalls other, TracedFunction function, LoadedTrace trace) {
        FunctionProfile figures = trace.profile().function(other.function());
        String symbol = trace.function(other.function()).identity().linkageName();
        return other.function() != function.id()
                && ((figures != null && figures.kinds().contains(RecordKind.TAIL_EXIT))
                        || symbol.equals(function.identity().linkageName()));
    }
}
