package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Lazy;

final class MachOSection implements Section {
    private static final int S_ZEROFILL = 1;
    private static final int S_GB_ZEROFILL = 0xc;
    private static final int S_THREAD_LOCAL_ZEROFILL = 0x12;
    private static final int S_ATTR_INSTRUCTIONS = 0x8000_0400;

    private final MachOFile file;
    private final MachOCommands.SectionHeader header;
    private final String name;
    private final long slide;
    private final Lazy<ByteSource> contents = new Lazy<>();

    MachOSection(MachOFile file, MachOCommands.SectionHeader header, long slide) {
        this.file = file;
        this.header = header;
        this.name = elfName(header.name());
        // Debug sections are at 0, as in ELF, which also makes an address in one an offset.
        this.slide = header.segment().equals("__DWARF") ? -header.address() : slide;
    }

    private static String elfName(String name) {
        if (name.equals("__debug_str_offs")) {
            return ".debug_str_offsets";
        }
        return name.startsWith("__debug_") ? "." + name.substring(2) : name;
    }

    /** What is added to an address that the file gives in this section. */
    long slide() {
        return slide;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long address() {
        return header.address() + slide;
    }

    @Override
    public long size() {
        return header.size();
    }

    @Override
    public boolean executable() {
        return (header.flags() & S_ATTR_INSTRUCTIONS) != 0;
    }

    @Override
    public boolean hasBytes() {
        int type = header.flags() & 0xff;
        return header.offset() != 0 && type != S_ZEROFILL && type != S_GB_ZEROFILL && type != S_THREAD_LOCAL_ZEROFILL;
    }

    @Override
    public ByteSource bytes() {
        return contents.get(this::read);
    }

    private ByteSource read() {
        ByteSource source = file.source();
        if (!hasBytes()) {
            return source.slice(name, 0, 0);
        }
        ByteSource stored = source.slice(name, header.offset(), header.size());
        if (!file.isObject() || header.relocationCount() == 0 || executable()) {
            return stored;
        }
        ByteSource table =
                source.slice("relocations of " + name, header.relocationsOffset(), 8 * header.relocationCount());
        return new RelocatedBytes(stored, file.order(), new MachORelocator(file, table));
    }
}
