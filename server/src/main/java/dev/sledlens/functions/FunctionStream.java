package dev.sledlens.functions;

import dev.sledlens.bytes.Progress;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.documents.NameLines;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.OpenBinary;
import dev.sledlens.source.SourceOutline;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes functions of a whole binary one at a time, so that a listing never holds a record for each. */
public final class FunctionStream {
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final FunctionPlaces places;
    private final FunctionRecords records;
    private final FunctionNames names;
    private final Function<SourceFile, @Nullable SourceOutline> outlines;
    private final int[][] siteLines;

    FunctionStream(
            OpenBinary files,
            InstrumentedFunctions table,
            FunctionPlaces places,
            FunctionRecords records,
            FunctionNames names,
            int[] functions,
            Function<SourceFile, @Nullable SourceOutline> outlines) {
        this.files = files;
        this.table = table;
        this.places = places;
        this.records = records;
        this.names = names;
        this.outlines = outlines;
        int[][] found = new int[table.functionCount()][];
        places.read(functions, (function, lines) -> found[function] = lines, Progress.NONE);
        siteLines = found;
    }

    /** Takes any of the functions that the stream was made for. For one thread. */
    public IntFunction<DescribedFunction> reader() {
        SymbolNames symbols = names.reader();
        return function -> describe(function, symbols);
    }

    private DescribedFunction describe(int function, SymbolNames symbols) {
        long address = table.functionAddress(function);
        DebugReference entry = places.entry(function);
        SourceLine place = places.declaredAt(function);
        String symbol = symbols.of(address, entry);
        // Line tables place a function at its opening brace, and do not say which of several folded ones it is.
        SourceOutline outline = place == null || entry == null || entry.exact() ? null : outlines.apply(place.file());
        if (place != null && outline != null && !symbol.isEmpty()) {
            symbol = symbolWrittenAt(place, outline, symbol, address);
            place = new SourceLine(
                    place.file(), NameLines.lineOf(place.line(), false, Demangler.baseName(symbol), outline) + 1);
        }
        CompiledFunction<Present> compiled = records.instrumented(function, symbol, place, entry);
        return new DescribedFunction(
                compiled, names.orNameInMap(symbol, function), SiteLines.of(compiled, siteLines[function]));
    }

    private String symbolWrittenAt(SourceLine place, SourceOutline outline, String usual, long address) {
        List<String> aliases = files.symbolsAt(address, Integer.MAX_VALUE);
        SourceOutline.Function written = aliases.size() < 2 ? null : outline.functionAt(place.line() - 1);
        return written == null
                ? usual
                : Stream.concat(Stream.of(usual), aliases.stream())
                        .filter(symbol -> Demangler.baseName(symbol).equals(written.name()))
                        .findFirst()
                        .orElse(usual);
    }
}
