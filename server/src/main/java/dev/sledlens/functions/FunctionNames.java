package dev.sledlens.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.Lazy;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.OpenBinary;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** What a table's functions are called. Each answer is checked against a change of the files. */
public final class FunctionNames {
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final Supplier<DebugInfo> debug;
    private final Lazy<FunctionNameIndex> index = new Lazy<>();

    FunctionNames(OpenBinary files, InstrumentedFunctions table, Supplier<DebugInfo> debug) {
        this.files = files;
        this.table = table;
        this.debug = debug;
    }

    /** For a pass over many functions. */
    public SymbolNames reader() {
        return new SymbolNames(files, table, debug);
    }

    /** Reads every name on first use. */
    public FunctionNameIndex index() {
        return index.get(() -> files.checked(() -> FunctionNameIndex.of(table, reader(), files, debug.get())));
    }

    /** The name under which a function of the table is traced. */
    public FunctionName of(int function) {
        FunctionNameIndex known = index.peek();
        if (known != null && table.nameInMap(function) == null) {
            return known.functionName(function);
        }
        return orNameInMap(new String(files.checked(() -> reader().of(function)), UTF_8), function);
    }

    public FunctionName of(CompiledFunction<?> function) {
        DebugReference entry = function.debugReference();
        if (function.instrumentation() instanceof Instrumentation.Present present) {
            return orNameInMap(files.checked(() -> reader().of(function.address(), entry)), present.index());
        }
        String symbol = entry == null ? "" : entry.linkageName();
        // GCC records no linkage name for a static function, and -gline-tables-only none at all.
        boolean hasCode = function.address() != CompiledFunction.NO_CODE;
        return FunctionName.of(
                hasCode && !symbol.startsWith("_")
                        ? files.checked(() -> reader().of(function.address(), entry))
                        : symbol);
    }

    /** The symbols by which a tracer may name a function of the table: its own, and the aliases of its code. */
    public List<String> symbolsOf(int function) {
        long address = table.functionAddress(function);
        boolean hasAliases =
                table.functionsAt(address).length == 1 && files.symbols().startingAt(address).length > 1;
        return hasAliases
                ? files.checked(() -> files.symbolsAt(address, Integer.MAX_VALUE))
                : List.of(new String(index().name(function), UTF_8));
    }

    /** The function that holds a probe. */
    public FunctionName of(ProbeSite site) {
        String recorded = site.function();
        return recorded != null ? FunctionName.of(recorded) : at(site.address());
    }

    public FunctionName at(long address) {
        return FunctionName.of(new String(files.checked(() -> reader().at(address)), UTF_8));
    }

    /** Its linkage names: a constructor or destructor has two, of which the symbol table does not tell the real one. */
    public List<String> variantsOf(CompiledFunction<?> function) {
        String own = of(function).symbol();
        if (own == null) {
            return List.of();
        }
        Set<String> found = new TreeSet<>(files.checked(() -> files.symbolsAt(function.address(), Integer.MAX_VALUE)));
        found.removeIf(alias -> LinkageNames.hash(alias) != LinkageNames.hash(own));
        found.add(own);
        return List.copyOf(found);
    }

    /** The distinct names of all functions that the linker folded into the code at an address. */
    public List<String> sharingCode(long address) {
        List<String> aliases = files.checked(() -> files.symbolsAt(address, Integer.MAX_VALUE));
        return aliases.size() < 2
                ? List.of()
                : aliases.stream()
                        .map(alias -> FunctionName.of(alias).orUnnamed())
                        .distinct()
                        .toList();
    }

    FunctionName orNameInMap(String symbol, int function) {
        return symbol.isEmpty() ? new FunctionName(table.nameInMap(function), null) : FunctionName.of(symbol);
    }
}
