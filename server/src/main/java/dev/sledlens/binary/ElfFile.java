package dev.sledlens.binary;

import static dev.sledlens.binary.ElfSectionHeader.SHF_ALLOC;
import static dev.sledlens.binary.ElfSectionHeader.SHN_XINDEX;
import static dev.sledlens.binary.ElfSectionHeader.SHT_DYNAMIC;
import static dev.sledlens.binary.ElfSectionHeader.SHT_DYNSYM;
import static dev.sledlens.binary.ElfSectionHeader.SHT_NOTE;
import static dev.sledlens.binary.ElfSectionHeader.SHT_SYMTAB;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.Lazy;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An ELF file of either word size and byte order. */
final class ElfFile implements BinaryFile {
    /** The most sections in one file. */
    static final int MAX_SECTIONS = 1 << 21;

    private static final int HEAP_PER_SECTION = 256;
    private static final int DT_SONAME = 14;
    private static final int DT_FLAGS_1 = 0x6fff_fffb;
    private static final int DF_1_PIE = 0x800_0000;
    private static final int NT_GNU_BUILD_ID = 3;
    private static final int MAX_BUILD_ID = 256;
    private static final int SCAN_WINDOW = 64 * 1024;

    private final Lazy<Boolean> pie = new Lazy<>();
    private final ByteSource source;
    private final ElfHeader header;
    private final List<ElfSection> sections = new ArrayList<>();
    private final ElfSymbols symbols;
    private final boolean hasSymtab;
    private final Lazy<ElfFile> embedded = new Lazy<>();
    private final Lazy<SymbolTable> joinedSymbols = new Lazy<>();

    ElfFile(ByteSource source, AddressSpace space) {
        this.source = source;
        this.header = ElfHeader.read(source);
        if (header.sectionsOffset() != 0) {
            readSections(space);
        }
        if (isObject()) {
            attachRelocations();
        }
        ElfSection table = firstOfType(SHT_SYMTAB);
        this.hasSymtab = table != null;
        this.symbols = new ElfSymbols(this, table != null ? table : firstOfType(SHT_DYNSYM));
    }

    private void readSections(AddressSpace space) {
        int entrySize = ElfSectionHeader.entrySize(wordSize());
        if (header.sectionEntrySize() != entrySize) {
            throw new BadInputException(name(), "damaged: section headers of " + header.sectionEntrySize() + " bytes");
        }
        // Numbers that do not fit in the file header stand in the first section header.
        ElfSectionHeader first = ElfSectionHeader.read(sectionHeaders(entrySize), wordSize());
        long count = header.sectionCount() == 0 ? first.size() : header.sectionCount();
        long namesIndex = header.namesIndex() == SHN_XINDEX ? first.link() : header.namesIndex();
        if (count < 0 || count > MAX_SECTIONS) {
            throw new BadInputException(name(), "has more sections than the limit of " + MAX_SECTIONS);
        }
        if (namesIndex >= count) {
            throw new BadInputException(name(), "damaged: the section of section names does not exist");
        }
        Cursor table = sectionHeaders(count * entrySize);
        HeapLimit.requireRoom(name(), count * HEAP_PER_SECTION);
        ElfSectionHeader namesHeader = ElfSectionHeader.read(table.seek(namesIndex * entrySize), wordSize());
        Cursor names = cursor(source.slice("section names", namesHeader.offset(), namesHeader.size()));
        // Sections may share a name or its tail, but not so often that a small file fills the memory.
        long nameBudget = 4 * names.remaining() + 256 * count;
        table.seek(0);
        for (int i = 0; i < count; i++) {
            ElfSectionHeader entry = ElfSectionHeader.read(table, wordSize());
            String name = namesIndex == 0 ? "" : names.seek(entry.name()).string();
            nameBudget -= name.length();
            if (nameBudget < 0) {
                throw names.error("damaged: the names overlap");
            }
            long address = entry.address();
            if (isObject()) {
                address = entry.has(SHF_ALLOC) ? space.allocate(name(), entry.size(), wordSize()) : 0;
            }
            sections.add(new ElfSection(this, entry, name, address));
        }
    }

    private Cursor sectionHeaders(long size) {
        return cursor(source.slice("section headers", header.sectionsOffset(), size));
    }

    private void attachRelocations() {
        for (ElfSection section : sections) {
            if (section.header().isRelocations()) {
                linked(section, section.header().info()).relocateBy(section);
            }
        }
    }

    ByteSource source() {
        return source;
    }

    int machine() {
        return header.machine();
    }

    boolean isObject() {
        return header.type() == ElfHeader.ET_REL;
    }

    /** By section index, so with the null section first. */
    List<ElfSection> sectionTable() {
        return sections;
    }

    ElfSymbols symbolEntries() {
        return symbols;
    }

    Cursor cursor(ByteSource bytes) {
        return new Cursor(bytes, order(), SCAN_WINDOW);
    }

    /** The section that a field of another section's header refers to. */
    ElfSection linked(ElfSection from, long index) {
        if (index >= sections.size()) {
            throw new BadInputException(name() + ": " + from.name(), "damaged: there is no section " + index);
        }
        return sections.get((int) index);
    }

    private @Nullable ElfSection firstOfType(int type) {
        for (ElfSection section : sections) {
            if (section.header().type() == type) {
                return section;
            }
        }
        return null;
    }

    @Override
    public String name() {
        return source.name();
    }

    @Override
    public Kind kind() {
        if (header.type() == ElfHeader.ET_DYN) {
            return pie.get(this::isPie) ? Kind.EXECUTABLE : Kind.LIBRARY;
        }
        return isObject() ? Kind.OBJECT : Kind.EXECUTABLE;
    }

    // Old linkers set no flag, and a debug file has no dynamic entries. The interpreter tells then, though a library
    // with a name of its own may have one too, as the C library does.
    private boolean isPie() {
        boolean named = false;
        ElfSection dynamic = firstOfType(SHT_DYNAMIC);
        if (dynamic != null) {
            Cursor cursor = cursor(dynamic.stored());
            while (cursor.remaining() >= 2L * wordSize()) {
                long tag = cursor.unsigned(wordSize());
                long value = cursor.unsigned(wordSize());
                if (tag == DT_FLAGS_1 && (value & DF_1_PIE) != 0) {
                    return true;
                }
                named |= tag == DT_SONAME;
            }
        }
        return !named && section(".interp") != null;
    }

    @Override
    public Format format() {
        return Format.ELF;
    }

    @Override
    public String architecture() {
        return header.architecture();
    }

    @Override
    public int wordSize() {
        return header.wordSize();
    }

    @Override
    public ByteOrder order() {
        return header.order();
    }

    @Override
    public List<Section> sections() {
        return Collections.unmodifiableList(sections.subList(Math.min(1, sections.size()), sections.size()));
    }

    @Override
    public SymbolTable symbols() {
        ElfFile inner = embeddedDebugFile();
        return inner == null
                ? symbols.functions()
                : joinedSymbols.get(() -> MiniDebugInfo.join(name(), symbols.functions(), inner.symbols.functions()));
    }

    @Override
    public @Nullable ElfFile embeddedDebugFile() {
        Section section = hasSymtab ? null : section(MiniDebugInfo.SECTION);
        return section == null || !section.hasBytes()
                ? null
                : embedded.get(() -> new ElfFile(MiniDebugInfo.decompress(section.bytes()), new AddressSpace()));
    }

    @Override
    public long symbolCount() {
        return symbols.count();
    }

    // A linker may add the version to a name in .symtab, but never in .dynsym, which is also much the smaller.
    @Override
    public boolean mentionsSymbol(String name) {
        ElfSection dynamic = firstOfType(SHT_DYNSYM);
        return (dynamic != null && new ElfSymbols(this, dynamic).mentions(name)) || symbols.mentions(name);
    }

    @Override
    public SymbolFinder symbolFinder() {
        return new ElfSymbolFinder(this, new ElfSymbols(this, firstOfType(SHT_DYNSYM)));
    }

    @Override
    public Map<Long, Long> dynamicRelocations(Section section) {
        return ElfDynamicRelocations.in(this, section);
    }

    @Override
    public @Nullable String buildId() {
        for (ElfSection section : sections) {
            // A linker script may merge the note into a section of another name. Only loaded notes can be the one.
            if (section.header().type() == SHT_NOTE && section.header().has(SHF_ALLOC)) {
                String id = buildId(cursor(section.stored()), section.header().alignment() == 8 ? 8 : 4);
                if (id != null) {
                    return id;
                }
            } else if (section.name().equals(".note.gnu.build-id") && section.hasBytes()) {
                return buildId(cursor(section.stored()), 4);
            }
        }
        return null;
    }

    private static @Nullable String buildId(Cursor notes, int alignment) {
        long end = notes.remaining();
        for (long next = 0; end - next >= 16; ) {
            long ownerSize = notes.seek(next).u32();
            long size = notes.u32();
            int type = notes.s32();
            long contents = (notes.position() + ownerSize + alignment - 1) & -alignment;
            if (type == NT_GNU_BUILD_ID && ownerSize == 4 && size > 0 && size <= MAX_BUILD_ID) {
                if (notes.string().equals("GNU")) {
                    return HexFormat.of().formatHex(notes.seek(contents).bytes((int) size));
                }
            }
            next = (contents + size + alignment - 1) & -alignment;
        }
        return null;
    }
}
