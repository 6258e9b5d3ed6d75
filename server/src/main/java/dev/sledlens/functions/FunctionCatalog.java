package dev.sledlens.functions;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.BoundedCache;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.SiteLine;
import dev.sledlens.model.SourceFile;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import dev.sledlens.program.Program;
import dev.sledlens.source.SourceOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The functions of one build as one mechanism instruments them: by source file, or by their index in its table. */
public final class FunctionCatalog {
    private static final long FILE_CACHE_BYTES = 48 << 20;

    /** What needs the debug information, which {@code extract} and {@code diff} may never open. */
    private record Readers(DebugInfo debug, FunctionRecords records, KeptCopies keptCopies, AbsenceCauses causes) {}

    private final Program program;
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final FunctionNames names;
    private final Lazy<Readers> readers = new Lazy<>();
    private final Lazy<DirectCalls> directCalls = new Lazy<>();
    private final Lazy<FunctionPlaces> places = new Lazy<>();
    private final BoundedCache<Set<SourceFile>, FileFunctions> byFile =
            new BoundedCache<>(FILE_CACHE_BYTES, FileFunctions::memory);

    public FunctionCatalog(Program program, InstrumentedFunctions table) {
        this.program = program;
        this.files = program.files();
        this.table = table;
        names = new FunctionNames(files, table, program::debug);
    }

    public InstrumentedFunctions table() {
        return table;
    }

    public FunctionNames names() {
        return names;
    }

    /** The functions of one source file, given all the paths under which it was recorded. */
    public FileFunctions inFile(Set<SourceFile> spellings, Progress progress) {
        return table.functionCount() > 0
                ? allInFile(spellings, progress)
                : new FileFunctions(List.of(), files, program.debug());
    }

    /** As {@link #inFile}, but also if no function of the binary has sites, where every lens would say the same. */
    public FileFunctions allInFile(Set<SourceFile> spellings, Progress progress) {
        return byFile.get(spellings, () -> files.checked(() -> search(spellings, progress)));
    }

    /** Some functions of the table, in the order given. */
    public List<CompiledFunction<Present>> at(int[] functions, Progress progress) {
        FunctionPlaces known = places();
        known.read(functions, null, progress);
        SymbolNames symbols = names.reader();
        List<CompiledFunction<Present>> found = new ArrayList<>();
        for (int function : functions) {
            DebugReference entry = known.entry(function);
            String symbol = symbols.of(table.functionAddress(function), entry);
            found.add(readers().records().instrumented(function, symbol, known.declaredAt(function), entry));
        }
        program.verifyUnchanged();
        return found;
    }

    /** What the table alone says of a function, for which no unit is read. */
    public Present instrumentation(int function) {
        return readers().records().present(function);
    }

    /** Adds names and the lines of sites. */
    public List<DescribedFunction> describe(List<CompiledFunction<Present>> functions, Progress progress) {
        return describe(functions, SiteLines.of(functions, files, program.debug(), progress));
    }

    /** The same for functions of a file, which keeps those lines. */
    public List<DescribedFunction> describe(
            List<CompiledFunction<Present>> functions, FileFunctions file, Progress progress) {
        return describe(functions, file.sitesOf(functions, progress));
    }

    private List<DescribedFunction> describe(List<CompiledFunction<Present>> functions, List<List<SiteLine>> sites) {
        List<DescribedFunction> described = new ArrayList<>();
        for (int i = 0; i < functions.size(); i++) {
            described.add(new DescribedFunction(functions.get(i), names.of(functions.get(i)), sites.get(i)));
        }
        return described;
    }

    /**
     * Prepares to describe any number of functions, in one pass over their units.
     *
     * @param outlines gives the text that a file was compiled from, or null
     */
    public FunctionStream stream(int[] functions, Function<SourceFile, @Nullable SourceOutline> outlines) {
        return new FunctionStream(files, table, places(), readers().records(), names, functions, outlines);
    }

    public DirectCalls directCalls() {
        return directCalls.get(() -> new DirectCalls(files, table, program.debug()));
    }

    /** The function of the table whose code or sites hold an address, or -1. */
    public int functionHolding(long address) {
        // A patchable entry may begin before its function.
        int next = table.hasIds() ? table.functionCount() : table.functionBefore(address) + 1;
        if (next < table.functionCount() && table.sites(next).get(0).address() == address) {
            return next;
        }
        SymbolTable symbols = files.symbols();
        int symbol = files.isCode(address) ? symbols.containing(address) : -1;
        return symbol >= 0 && symbols.size(symbol) > 0
                ? table.tracedAt(symbols.address(symbol))
                : table.functionAround(address);
    }

    private FileFunctions search(Set<SourceFile> spellings, Progress progress) {
        Readers use = readers();
        Map<Integer, LineMerger> mergers = new TreeMap<>();
        FileSearch search = new FileSearch(files, use.debug(), use.causes(), spellings);
        Function<Integer, LineMerger> newMerger = line -> new LineMerger(table, use.keptCopies(), use.records());
        search.run(
                found ->
                        mergers.computeIfAbsent(found.place().line(), newMerger).add(found),
                progress);
        LinkedUnit includer = search.includer();
        List<LineFunctions> lines = new ArrayList<>();
        for (Map.Entry<Integer, LineMerger> merger : mergers.entrySet()) {
            LineFunctions line = merger.getValue().finish(merger.getKey(), includer, use.causes());
            if (!line.instrumented().isEmpty() || !line.uninstrumented().isEmpty()) {
                lines.add(line);
            }
        }
        return new FileFunctions(lines, files, use.debug());
    }

    private FunctionPlaces places() {
        return places.get(() -> new FunctionPlaces(files, table, program.debug()));
    }

    private Readers readers() {
        return readers.get(() -> {
            DebugInfo debug = program.debug();
            return new Readers(
                    debug,
                    new FunctionRecords(files, table, debug, program.isLinked()),
                    new KeptCopies(files, table, debug, program.isLinked()),
                    new AbsenceCauses(program, table));
        });
    }
}
