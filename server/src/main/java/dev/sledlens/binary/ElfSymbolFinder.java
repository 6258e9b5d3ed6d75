package dev.sledlens.binary;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Searches {@code .symtab}, {@code .dynsym} and the relocations that refer to them. */
record ElfSymbolFinder(ElfFile file, ElfSymbols dynamicSymbols) implements SymbolFinder {
    @Override
    public List<NamedSymbol> dynamic(List<String> prefixes) {
        return List.copyOf(dynamicSymbols.startingWith(prefixes).values());
    }

    @Override
    public List<NamedSymbol> all(List<String> prefixes) {
        return List.copyOf(file.symbolEntries().startingWith(prefixes).values());
    }

    @Override
    public List<SymbolReference> references(List<String> prefixes) {
        Map<Long, NamedSymbol> byIndex =
                (file.isObject() ? file.symbolEntries() : dynamicSymbols).startingWith(prefixes);
        List<SymbolReference> references = new ArrayList<>();
        for (ElfSection table : byIndex.isEmpty() ? List.<ElfSection>of() : file.sectionTable()) {
            if (!table.header().isRelocations()) {
                continue;
            }
            ElfSection owner =
                    file.isObject() ? file.linked(table, table.header().info()) : table;
            // Those of debug information, and those that --emit-relocs keeps, are not loaded.
            if (owner.header().has(ElfSectionHeader.SHF_ALLOC)) {
                long base = file.isObject() ? owner.address() : 0;
                for (ElfRelocationReader entry = new ElfRelocationReader(file, table); entry.next(); ) {
                    NamedSymbol symbol = byIndex.get(entry.symbol);
                    if (symbol != null) {
                        references.add(new SymbolReference(base + entry.offset, symbol.name()));
                    }
                }
            }
        }
        return references;
    }
}
