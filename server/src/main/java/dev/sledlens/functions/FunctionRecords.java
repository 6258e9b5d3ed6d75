package dev.sledlens.functions;

import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.Addresses;
import dev.sledlens.model.Cause;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.FunctionIdentity;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.OpenBinary;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Makes every {@link CompiledFunction}. */
final class FunctionRecords {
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
        return new CompiledFunction<>(
                identity(linkageName, address, entry), address, declaredAt, entry, present(function));
    }

    Present present(int function) {
        int id = linked ? table.tracedId(function) : InstrumentedFunctions.NO_ID;
        return new Present(
                table.mechanism(),
                function,
                id == InstrumentedFunctions.NO_ID ? OptionalInt.empty() : OptionalInt.of(id),
                List.copyOf(table.sites(function)),
                table.isAlwaysInstrumented(function));
    }

    /** {@code emitted} is its code, if it has any in the binary. */
    CompiledFunction<Absent> uninstrumented(
            FunctionOccurrence first, @Nullable FunctionCopy emitted, Cause cause, Addresses inlinedInto) {
        long address = emitted == null ? CompiledFunction.NO_CODE : emitted.address();
        DebugReference entry = first.debugReference(emitted);
        Absent absent = new Absent(table.mechanism(), cause, emitted == null ? 0 : emitted.size(), inlinedInto);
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
