package dev.sledlens.functions;

import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.FunctionIdentity;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.Site;
import dev.sledlens.model.SourceLine;
import dev.sledlens.model.TracedSymbol;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.OpenBinary;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Makes every {@link CompiledFunction}. */
final class FunctionRecords {
    private static final int MAX_ALIASES = 64;

    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final DebugInfo debug;
    private final boolean linked;

    FunctionRecords(OpenBinary files, InstrumentedFunctions table, DebugInfo debug, boolean linked) {
        this.files = files;
        this.table = table;
        this.debug = debug;
        this.linked = linked;
    }

    CompiledFunction<Present> instrumented(
            int function, String linkageName, @Nullable SourceLine declaredAt, @Nullable DebugReference entry) {
        long address = table.functionAddress(function);
        List<Site> sites = table.sites(function);
        if (table.instrumentsInlinedCode() && entry != null) {
            sites = InlinedSites.marked(sites, entry, files, debug);
        }
        return new CompiledFunction<>(
                identity(linkageName, address, entry),
                address,
                declaredAt,
                entry,
                present(function, linkageName, sites));
    }

    Present present(int function) {
        return present(function, "", table.sites(function));
    }

    private Present present(int function, String linkageName, List<Site> sites) {
        int id = linked ? table.tracedId(function) : InstrumentedFunctions.NO_ID;
        return new Present(
                table.mechanism(),
                function,
                id == InstrumentedFunctions.NO_ID ? OptionalInt.empty() : OptionalInt.of(id),
                List.copyOf(sites),
                table.isAlwaysInstrumented(function),
                table.hasIds() ? null : tracedSymbol(function, linkageName));
    }

    /** Of several symbols for one code, that which the function has in the source. */
    private TracedSymbol tracedSymbol(int function, String linkageName) {
        List<String> aliases = files.symbolsAt(table.functionAddress(function), MAX_ALIASES);
        String name = aliases.contains(linkageName) || aliases.isEmpty() ? linkageName : aliases.get(0);
        Optional<TracedSymbol.Nops> nops =
                files.orElseUnchecked(() -> Optional.ofNullable(table.nops(function)), Optional.empty());
        return new TracedSymbol(name, nops.orElse(null));
    }

    /** {@code emitted} is its code, if it has any in the binary. */
    CompiledFunction<Absent> uninstrumented(FunctionOccurrence first, @Nullable FunctionCopy emitted, Absent absent) {
        long address = emitted == null ? CompiledFunction.NO_CODE : emitted.address();
        DebugReference entry = first.debugReference(emitted);
        return new CompiledFunction<>(identity(first.symbol(), address, entry), address, first.place(), entry, absent);
    }

    private FunctionIdentity identity(String linkageName, long address, @Nullable DebugReference entry) {
        String file = entry != null && isStatic(linkageName, address)
                ? debug.units().get(entry.unit()).dwarf.mainFile().path()
                : null;
        return new FunctionIdentity(LinkageNames.canonical(linkageName), file);
    }

    /** A mangled name tells by itself, which spares the first lens the symbol table. */
    private boolean isStatic(String linkageName, long address) {
        if (LinkageNames.isMangled(linkageName)) {
            return linkageName.startsWith("_Z") && !LinkageNames.isSharedByUnits(linkageName);
        }
        int symbol = address == CompiledFunction.NO_CODE ? -1 : files.symbols().containing(address);
        return symbol < 0 || files.symbols().isLocal(symbol);
    }
}
