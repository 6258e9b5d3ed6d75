package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Lazy;
import java.util.ArrayList;
import java.util.List;

final class ElfSection implements Section {
    private static final String GNU_COMPRESSED = ".zdebug_";

    private final ElfFile file;
    private final ElfSectionHeader header;
    private final boolean gnuCompressed;
    private final String name;
    private final long address;
    private final List<ElfSection> relocations = new ArrayList<>(0);
    private final Lazy<ByteSource> contents = new Lazy<>();

    ElfSection(ElfFile file, ElfSectionHeader header, String name, long address) {
        this.file = file;
        this.header = header;
        this.gnuCompressed = name.startsWith(GNU_COMPRESSED);
        this.name = gnuCompressed ? ".debug_" + name.substring(GNU_COMPRESSED.length()) : name;
        this.address = address;
    }

    ElfSectionHeader header() {
        return header;
    }

    /** Called while the file is being opened. */
    void relocateBy(ElfSection table) {
        relocations.add(table);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long address() {
        return address;
    }

    @Override
    public long size() {
        return header.size();
    }

    @Override
    public boolean executable() {
        return header.has(ElfSectionHeader.SHF_EXECINSTR);
    }

    @Override
    public boolean hasBytes() {
        return header.type() != ElfSectionHeader.SHT_NOBITS && header.type() != ElfSectionHeader.SHT_NULL;
    }

    @Override
    public ByteSource bytes() {
        return contents.get(this::read);
    }

    /**
     * The bytes as they lie in the file. Symbol and relocation tables are read this way, so that reading one never
     * needs another relocated first.
     */
    ByteSource stored() {
        return hasBytes()
                ? file.source().slice(name, header.offset(), header.size())
                : file.source().slice(name, 0, 0);
    }

    private ByteSource read() {
        ByteSource bytes = stored();
        if (!hasBytes()) {
            return bytes;
        }
        if (header.has(ElfSectionHeader.SHF_COMPRESSED)) {
            bytes = CompressedSection.standard(bytes, file.order(), file.wordSize());
        } else if (gnuCompressed) {
            bytes = CompressedSection.gnu(bytes);
        }
        if (relocations.isEmpty() || executable()) {
            return bytes;
        }
        return new RelocatedBytes(bytes, file.order(), new ElfRelocator(file, this, relocations));
    }
}
