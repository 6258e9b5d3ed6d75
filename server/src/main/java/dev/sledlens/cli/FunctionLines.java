package dev.sledlens.cli;

import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.overlay.SledCounts;
import dev.sledlens.overlay.TraceText;
import dev.sledlens.profile.CallStats;
import dev.sledlens.program.AllPlaces;
import dev.sledlens.program.FunctionName;
import dev.sledlens.program.FunctionNames;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.BinaryTrace;
import dev.sledlens.workspace.DefinitionLines;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.PackedId;
import dev.sledlens.workspace.Snapshot;
import dev.sledlens.workspace.SourcePaths;
import dev.sledlens.xray.SledTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The line that {@code list} prints for each function of one binary. */
final class FunctionLines {
    private final LoadedBinary binary;
    private final Program program;
    private final SledTable table;
    private final AllPlaces places;
    private final DefinitionLines definitions;
    private final boolean severalBinaries;
    private final boolean hasLog;
    private final @Nullable BinaryTrace trace;
    private final Map<SourceFile, String> paths = new ConcurrentHashMap<>();

    FunctionLines(Snapshot snapshot, LoadedBinary binary, int[] functions) {
        this.binary = binary;
        program = binary.program();
        table = program.table();
        places = new AllPlaces(program, functions);
        definitions = new DefinitionLines(binary);
        severalBinaries = snapshot.binaries().size() > 1;
        hasLog = snapshot.trace() != null;
        trace = snapshot.traceOf(binary);
    }

    /** Below 0 for a function that the log does not have. */
    double totalTime(int function) {
        CallStats calls = calls(function);
        return calls == null ? -1 : calls.sum();
    }

    Writer writer() {
        return new Writer();
    }

    private @Nullable CallStats calls(int function) {
        return trace == null ? null : trace.calls(function);
    }

    /** For one thread. */
    final class Writer {
        private final FunctionNames names = program.names().reader();

        String text(int function) {
            FunctionName name = name(function);
            SourceLine place = place(function, name);
            return Escapes.plain((program.isLinked() ? "#" + table.patchedId(function) : "not linked") + "  "
                    + name.orUnnamed()
                    + "  "
                    + (trace != null ? TraceText.summary(calls(function)) : new SledCounts(program, function).text())
                    + "  "
                    + (place == null ? "no source line" : path(place) + ":" + place.line())
                    + (severalBinaries ? "  in " + binary.name() : ""));
        }

        String json(int function) {
            FunctionName name = name(function);
            SourceLine place = place(function, name);
            List<JsonLine> sleds = new ArrayList<>();
            for (int sled : program.sleds(function)) {
                int line = place != null && table.kind(sled).isEntry() ? place.line() : places.sledLine(sled);
                sleds.add(new JsonLine()
                        .add("kind", table.kind(sled).mapName())
                        .add("address", address(table.address(sled)))
                        .add("line", line == 0 ? null : line));
            }
            JsonLine line = new JsonLine()
                    .add("id", program.isLinked() ? table.patchedId(function) : null)
                    .add("name", name.demangled())
                    .add("symbol", name.symbol())
                    .add("address", address(table.functionAddress(function)))
                    .add("file", place == null ? null : path(place))
                    .add("line", place == null ? null : place.line())
                    .add("alwaysInstrument", table.alwaysInstrument(table.firstSled(function)))
                    .add("sleds", sleds);
            addOrigin(function, line);
            if (hasLog) {
                addCalls(calls(function), line);
            }
            return line.toString();
        }

        private FunctionName name(int function) {
            String symbol = names.listed(function, places);
            SourceLine place = places.isExact(function) ? null : places.place(function);
            List<String> aliases = place == null ? List.of() : names.aliases(function);
            if (place != null && aliases.size() > 1) {
                List<String> usualFirst =
                        Stream.concat(Stream.of(symbol), aliases.stream()).toList();
                symbol = definitions.writtenAt(place, usualFirst).orElse(symbol);
            }
            return FunctionName.of(symbol, program.names().inMap(function));
        }
    }

    private void addOrigin(int function, JsonLine line) {
        if (program.isLibrary()) {
            Integer object = trace != null && trace.object() != null ? trace.object() : binary.objectId();
            line.add(
                    "packedId",
                    object == null
                            ? null
                            : Integer.toUnsignedLong(new PackedId(object, table.patchedId(function)).value()));
        }
        if (severalBinaries) {
            line.add("binary", program.path().toString());
        }
    }

    private void addCalls(@Nullable CallStats calls, JsonLine line) {
        line.add("calls", trace == null ? null : Long.valueOf(calls == null ? 0 : calls.count()));
        line.add(
                "seconds",
                calls == null || calls.count() == 0
                        ? null
                        : new JsonLine()
                                .add("min", calls.min())
                                .add("median", calls.median())
                                .add("p90", calls.p90())
                                .add("p99", calls.p99())
                                .add("max", calls.max())
                                .add("sum", calls.sum()));
        line.add("unpaired", trace == null ? null : Long.valueOf(calls == null ? 0 : calls.unpaired()));
    }

    private @Nullable SourceLine place(int function, FunctionName name) {
        SourceLine place = places.place(function);
        String symbol = name.symbol();
        return place == null || places.isExact(function) || symbol == null ? place : definitions.refine(place, symbol);
    }

    private String path(SourceLine place) {
        return paths.computeIfAbsent(place.file(), SourcePaths::tidy);
    }

    private @Nullable String address(long address) {
        return program.isLinked() ? Words.hex(address) : null;
    }
}
