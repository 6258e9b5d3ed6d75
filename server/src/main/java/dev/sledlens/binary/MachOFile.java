package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A Mach-O file for one architecture. */
final class MachOFile implements BinaryFile {
    private final ByteSource source;
    private final List<String> slices;
    private final MachOHeader header;
    private final MachOCommands commands;
    private final List<MachOSection> sections = new ArrayList<>();
    private final MachOSymbols symbols;

    /** {@code slices} are the architectures of the universal file that holds this one, if any. */
    MachOFile(ByteSource source, AddressSpace space, List<String> slices) {
        this.source = source;
        this.slices = slices;
        this.header = MachOHeader.read(source);
        this.commands = new MachOCommands(source, header);
        long slide = isObject() ? space.allocate(name(), extent(), wordSize()) : 0;
        for (MachOCommands.SectionHeader section : commands.sections) {
            sections.add(new MachOSection(this, section, slide));
        }
        this.symbols = new MachOSymbols(this);
    }

    /** The sections of an object file are laid out from 0, and move together. */
    private long extent() {
        long extent = 0;
        for (MachOCommands.SectionHeader section : commands.sections) {
            long end = section.address() + section.size();
            if ((section.address() | section.size() | end) < 0) {
                return -1;
            }
            extent = Math.max(extent, end);
        }
        return extent;
    }

    ByteSource source() {
        return source;
    }

    int cpu() {
        return header.cpu();
    }

    boolean isObject() {
        return header.type() == MachOHeader.MH_OBJECT;
    }

    MachOCommands commands() {
        return commands;
    }

    MachOSymbols symbolEntries() {
        return symbols;
    }

    /** Symbols and relocations count sections from 1. */
    @Nullable
    MachOSection numbered(int number) {
        return number > 0 && number <= sections.size() ? sections.get(number - 1) : null;
    }

    @Override
    public String name() {
        return source.name();
    }

    @Override
    public Kind kind() {
        return switch (header.type()) {
            case MachOHeader.MH_OBJECT -> Kind.OBJECT;
            case MachOHeader.MH_EXECUTE -> Kind.EXECUTABLE;
            case MachOHeader.MH_DSYM -> commands.hasPageZero ? Kind.EXECUTABLE : Kind.LIBRARY;
            default -> Kind.LIBRARY;
        };
    }

    @Override
    public Format format() {
        return Format.MACH_O;
    }

    @Override
    public String architecture() {
        return MachOHeader.architecture(cpu());
    }

    @Override
    public List<String> architectures() {
        return slices.isEmpty() ? List.of(architecture()) : slices;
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
        return Collections.unmodifiableList(sections);
    }

    @Override
    public SymbolTable symbols() {
        return symbols.functions();
    }

    @Override
    public long symbolCount() {
        return symbols.count();
    }

    @Override
    public boolean mentionsSymbol(String name) {
        return symbols.mentions("_" + name);
    }

    @Override
    public Map<Long, Long> dynamicRelocations(Section section) {
        return Map.of();
    }

    @Override
    public @Nullable String buildId() {
        return commands.uuid;
    }

    @Override
    public List<LinkedObject> debugMap() {
        return MachODebugMap.read(this);
    }
}
