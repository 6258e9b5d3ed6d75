package dev.sledlens.uprobe;

import dev.sledlens.attach.AttachCommands;
import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.mechanism.EntryTables;
import dev.sledlens.mechanism.GroupedSites;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.mechanism.SymbolFunctions;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SiteKind;
import dev.sledlens.model.TracedSymbol;
import java.util.List;

/** The function symbols of a linked ELF file, each with a site at its first instruction. */
public final class Uprobes implements Mechanism {
    public static final String NAME = "uprobe";

    /** Without debug information there would be no lines for the lenses. */
    @Override
    public boolean isPresent(BinaryFile file) {
        return takesUprobes(file) && (file.section(".debug_info") != null || file.section(".gnu_debuglink") != null);
    }

    private static boolean takesUprobes(BinaryFile file) {
        return file.format() == BinaryFile.Format.ELF
                && file.kind() != BinaryFile.Kind.OBJECT
                && EntryTables.hasSection(file, ".text");
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        GroupedSites.Builder sites = new GroupedSites.Builder();
        if (takesUprobes(input.binary())) {
            SymbolTable symbols = input.symbols();
            SymbolTable.Names names = symbols.names();
            for (int symbol = 0; symbol < symbols.count(); symbol++) {
                if (symbols.size(symbol) > 0 && !LinkageNames.isColdPart(names.text(symbol))) {
                    sites.add(symbols.address(symbol), symbols.address(symbol), SiteKind.ENTRY);
                }
            }
        }
        return MechanismSites.of(new SymbolFunctions(NAME, sites.build()) {
            @Override
            public List<String> attachCommands(List<TracedSymbol> symbols, AttachTarget binary) {
                return AttachCommands.uprobes(TracedSymbol.names(symbols), binary);
            }
        });
    }
}
