package dev.sledlens.patchable;

import com.carrotsearch.hppc.LongHashSet;
import dev.sledlens.attach.AttachCommands;
import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.machinecode.CodeReader;
import dev.sledlens.mechanism.GroupedSites;
import dev.sledlens.mechanism.SymbolFunctions;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.TracedSymbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions with a patchable entry. Their NOPs are counted when they are shown. */
final class PatchableFunctions extends SymbolFunctions {
    private final BinaryFile file;
    private final LoadedSections sections;
    private final LongHashSet probeAddresses = new LongHashSet();

    PatchableFunctions(BinaryFile file, GroupedSites sites, List<ProbeSite> probes) {
        super(PatchableEntries.NAME, sites);
        this.file = file;
        sections = new LoadedSections(file);
        probes.forEach(probe -> probeAddresses.add(probe.address()));
    }

    @Override
    public TracedSymbol.@Nullable Nops nops(int function) {
        if (!CodeReader.decodes(file)) {
            return null;
        }
        NopCounter counter = new NopCounter(file, sections);
        long address = functionAddress(function);
        return new TracedSymbol.Nops(
                counter.atEntry(address, probeAddresses),
                counter.before(address, sites(function).get(0).address()));
    }

    @Override
    public List<String> attachCommands(List<TracedSymbol> symbols, AttachTarget binary) {
        return symbols.stream().allMatch(this::fitsUftrace)
                ? AttachCommands.uftraceAndUprobes(TracedSymbol.names(symbols), binary, true)
                : AttachCommands.uprobes(TracedSymbol.names(symbols), binary);
    }

    /** uftrace writes its call at the first NOP, and the program crashes if that lies before the function. */
    private boolean fitsUftrace(TracedSymbol symbol) {
        TracedSymbol.Nops nops = symbol.nops();
        int call = file.architecture().equals("x86_64") ? 5 : 2;
        return nops != null && nops.before() == 0 && nops.atEntry() >= call;
    }
}
