package dev.sledlens.kernel;

import dev.sledlens.attach.AttachCommands;
import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.AddressTable;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.mcount.McountSites;
import dev.sledlens.mechanism.EntryTables;
import dev.sledlens.mechanism.GroupedSites;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.mechanism.SiteOwners;
import dev.sledlens.mechanism.SymbolFunctions;
import dev.sledlens.model.SiteKind;
import dev.sledlens.model.TracedSymbol;
import dev.sledlens.patchable.PatchableEntries;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Reads the table from which the kernel's function tracer patches its code. An arm64 kernel fills it with patchable
 * entries. An x86 kernel may have those too, but as padding, also at functions that cannot be traced.
 */
public final class FtraceSites implements Mechanism {
    /** A damaged size must not cost memory. */
    private static final int MAX_RESERVED = 1 << 17;

    @Override
    public boolean isPresent(BinaryFile file) {
        return KernelFiles.isKernelOrModule(file);
    }

    /** A kernel takes no uprobes, and its other tables are padding. */
    @Override
    public boolean isExclusive() {
        return true;
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        BinaryFile file = input.binary();
        SiteOwners owners = new SiteOwners(input);
        GroupedSites.Builder sites = new GroupedSites.Builder();
        boolean x86 =
                file.architecture().equals("x86_64") || file.architecture().equals("i386");
        LongConsumer add = site -> sites.add(x86 ? owners.holding(site) : owners.ofNops(site), site, SiteKind.ENTRY);
        if (file.kind() != BinaryFile.Kind.OBJECT) {
            KernelFiles.Range merged = KernelFiles.between(input, "mcount_loc");
            if (merged != null) {
                AddressTable table = new AddressTable(file, merged.section(), merged.offset(), merged.size());
                sites.reserve((int) Math.min(merged.size() / file.wordSize(), MAX_RESERVED));
                EntryTables.read(input, table, owners.code(), add);
            }
        } else if (isPresent(file)) {
            boolean mcount = x86 || EntryTables.hasSection(file, McountSites.SECTION);
            EntryTables.readSections(
                    input, mcount ? McountSites.SECTION : PatchableEntries.SECTION, owners.code(), add);
        }
        boolean patchable = !x86 && !sites.isEmpty() && isPatchableEntry(sites.firstAddress(), owners);
        return MechanismSites.of(new SymbolFunctions("ftrace", sites.build()) {
            @Override
            public String compilerMechanism() {
                return patchable ? PatchableEntries.NAME : McountSites.NAME;
            }

            @Override
            public List<String> attachCommands(List<TracedSymbol> symbols, AttachTarget binary) {
                return AttachCommands.kernelFunctions(TracedSymbol.names(symbols));
            }
        });
    }

    /** A call of mcount is no NOP, and needs a prologue before it. */
    private static boolean isPatchableEntry(long site, SiteOwners owners) {
        return owners.code().nopSize(site) > 0 || owners.holding(site) == site;
    }
}
