package dev.sledlens.binary;

import static dev.sledlens.binary.ElfSectionHeader.SHN_LORESERVE;
import static dev.sledlens.binary.ElfSectionHeader.SHN_XINDEX;

import com.carrotsearch.hppc.IntHashSet;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.Lazy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries of {@code .symtab} or {@code .dynsym}. */
final class ElfSymbols {
    private static final int STT_NOTYPE = 0;
    private static final int STT_FUNC = 2;
    private static final int STT_FILE = 4;
    private static final int STT_GNU_IFUNC = 10;
    private static final int STB_LOCAL = 0;
    private static final int STV_DEFAULT = 0;

    /** A damaged size must not cost memory. */
    private static final int MAX_RESERVED = 1 << 16;

    private final ElfFile file;
    private final @Nullable ElfSection table;
    private final Lazy<SymbolTable> functions = new Lazy<>();
    private long @Nullable [] values;
    private List<String> lastPrefixes = List.of();
    private Map<Long, NamedSymbol> lastFound = Map.of();

    ElfSymbols(ElfFile file, @Nullable ElfSection table) {
        this.file = file;
        this.table = table;
    }

    long count() {
        return table == null || !table.hasBytes() ? 0 : table.size() / entrySize();
    }

    SymbolTable functions() {
        return functions.get(this::read);
    }

    private SymbolTable read() {
        SymbolCursor entry = new SymbolCursor();
        FunctionSymbols.Builder functions = new FunctionSymbols.Builder();
        // The cursor has checked the table's size. About half of the symbols are functions.
        functions.reserve((int) Math.min(count() / 2, MAX_RESERVED));
        ByteSource strings = strings();
        Cursor names = new Cursor(strings, file.order());
        // Bit 0 marks a Thumb or microMIPS function.
        long mask = file.machine() == ElfHeader.EM_ARM || file.machine() == ElfHeader.EM_MIPS ? ~1L : ~0L;
        int sourceFile = FunctionSymbols.NO_FILE;
        while (entry.next()) {
            int type = entry.info & 0xf;
            if (type == STT_FILE) {
                sourceFile = entry.name;
            } else if (isCode(entry, type, names)) {
                // Linkers turn hidden symbols into local ones, but those were shared among units.
                boolean local = entry.info >> 4 == STB_LOCAL && (entry.other & 3) == STV_DEFAULT;
                functions.add(
                        entry.address() & mask,
                        entry.size,
                        entry.name,
                        local,
                        local ? sourceFile : FunctionSymbols.NO_FILE);
            }
        }
        return new FunctionSymbols(functions, strings, false);
    }

    private static boolean isCode(SymbolCursor entry, int type, Cursor names) {
        if (entry.section == null) {
            return false;
        }
        if (type != STT_NOTYPE) {
            return type == STT_FUNC || type == STT_GNU_IFUNC;
        }
        if (!entry.section.executable()) {
            return false;
        }
        // Assembly functions often have no type. Nor have mapping symbols ($x, $t) and the assembler's labels (.L).
        int first = names.seek(Integer.toUnsignedLong(entry.name)).u8();
        return first != 0 && first != '$' && (first != '.' || names.u8() != 'L');
    }

    /** What each symbol stands for in a relocation. */
    synchronized long[] values() {
        if (values == null) {
            SymbolCursor entry = new SymbolCursor();
            HeapLimit.requireArray(file.name(), 8 * count());
            long[] all = new long[(int) count()];
            for (int i = 0; entry.next(); i++) {
                all[i] = entry.address();
            }
            values = all;
        }
        return values;
    }

    boolean mentions(String name) {
        return new SymbolCursor().nextNamed(StringSearch.offsets(strings(), name));
    }

    /** By their index in the table, and in its order. */
    synchronized Map<Long, NamedSymbol> startingWith(List<String> prefixes) {
        if (!prefixes.equals(lastPrefixes)) {
            lastFound = search(prefixes);
            lastPrefixes = List.copyOf(prefixes);
        }
        return lastFound;
    }

    private Map<Long, NamedSymbol> search(List<String> prefixes) {
        IntHashSet offsets = StringSearch.offsetsOfPrefixes(strings(), prefixes);
        Cursor names = new Cursor(strings(), file.order());
        Map<Long, NamedSymbol> found = new LinkedHashMap<>();
        for (SymbolCursor entry = new SymbolCursor(); entry.nextNamed(offsets); ) {
            if ((entry.info & 0xf) != STT_FILE) {
                String name = names.seek(Integer.toUnsignedLong(entry.name)).string();
                int version = name.indexOf('@');
                NamedSymbol.Kind kind = entry.section == null
                        ? NamedSymbol.Kind.UNDEFINED
                        : entry.section.executable() ? NamedSymbol.Kind.CODE : NamedSymbol.Kind.DATA;
                found.put(
                        entry.index,
                        new NamedSymbol(
                                version < 0 ? name : name.substring(0, version), kind, entry.address(), entry.size));
            }
        }
        return found;
    }

    private int entrySize() {
        return 8 + 2 * file.wordSize();
    }

    private ByteSource strings() {
        return table == null
                ? nothing()
                : file.linked(table, table.header().link()).stored();
    }

    /** The section indices that do not fit in a symbol's 16 bits. */
    private ByteSource extendedIndices() {
        for (ElfSection section : file.sectionTable()) {
            if (section.header().type() == ElfSectionHeader.SHT_SYMTAB_SHNDX) {
                return section.stored();
            }
        }
        return nothing();
    }

    private ByteSource nothing() {
        return file.source().slice("symbol table", 0, 0);
    }

    /** One {@code Elf32_Sym} or {@code Elf64_Sym} after another. */
    private final class SymbolCursor {
        private final Cursor cursor = file.cursor(table == null ? nothing() : table.stored());
        private final Cursor extended = file.cursor(extendedIndices());
        private final List<ElfSection> sections = file.sectionTable();
        private final boolean wide = file.wordSize() == 8;
        private final long count = count();
        private long index = -1;

        int name;
        int info;
        int other;
        long value;
        long size;

        @Nullable
        ElfSection section;

        boolean next() {
            if (++index >= count) {
                return false;
            }
            name = cursor.s32();
            readRest();
            return true;
        }

        /** Goes on to the next symbol whose name has one of these offsets, and decodes no other. */
        boolean nextNamed(IntHashSet offsets) {
            int rest = entrySize() - Integer.BYTES;
            for (long end = offsets.isEmpty() ? 0 : count; ++index < end; cursor.skip(rest)) {
                name = cursor.s32();
                if (offsets.contains(name)) {
                    readRest();
                    return true;
                }
            }
            return false;
        }

        private void readRest() {
            if (!wide) {
                value = cursor.u32();
                size = cursor.u32();
            }
            info = cursor.u8();
            other = cursor.u8();
            long number = cursor.u16();
            if (wide) {
                value = cursor.u64();
                size = cursor.u64();
            }
            if (number >= SHN_LORESERVE) {
                number = number == SHN_XINDEX ? extended.seek(4 * index).u32() : 0;
            }
            section = number > 0 && number < sections.size() ? sections.get((int) number) : null;
        }

        long address() {
            return section != null && file.isObject() ? section.address() + value : value;
        }
    }
}
