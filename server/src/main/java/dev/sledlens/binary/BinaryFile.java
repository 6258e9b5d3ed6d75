package dev.sledlens.binary;

import dev.sledlens.text.Fault;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An ELF file, one slice of a Mach-O file, or a static archive. Opening one reads its headers alone, and any thread
 * may use it.
 *
 * <p>An object file or archive looks like a linked file: its sections have made-up addresses that do not overlap and
 * lie well above 0, and their bytes come with relocations applied.
 */
public interface BinaryFile {
    /** What a file is for. A PIE is an executable; an archive is an object. */
    enum Kind {
        EXECUTABLE,
        LIBRARY,
        OBJECT
    }

    /** The container's format. An archive has that of its members. */
    enum Format {
        ELF,
        MACH_O
    }

    /** What errors call this file. */
    String name();

    Kind kind();

    Format format();

    /** As in a target triple: {@code x86_64}, {@code aarch64}, {@code arm}, {@code ppc64le} and so on. */
    String architecture();

    /** The architectures of all slices of the universal file that holds this one. */
    default List<String> architectures() {
        return List.of(architecture());
    }

    /** The object files of an archive. Any other file is its own only member. */
    default List<BinaryFile> members() {
        return List.of(this);
    }

    /** The members of an archive that cannot be used, a line each. */
    default List<Fault> problems() {
        return List.of();
    }

    /** The object files in which a Mach-O linker left the debug information. It scans the whole symbol table. */
    default List<LinkedObject> debugMap() {
        return List.of();
    }

    /** The debug file inside a stripped ELF file's {@code .gnu_debugdata}, decompressed on first use. */
    default @Nullable BinaryFile embeddedDebugFile() {
        return null;
    }

    /** 4 or 8. */
    int wordSize();

    ByteOrder order();

    /** In file order; for an archive, those of all members. */
    List<Section> sections();

    /** The function symbols, read on first use. */
    SymbolTable symbols();

    /** How many symbols of any kind the headers announce: a measure of how much was stripped. */
    long symbolCount();

    /** Whether any symbol has this name, defined or not. It may scan the whole symbol table. */
    boolean mentionsSymbol(String name);

    /** Finds nothing in Mach-O. */
    default SymbolFinder symbolFinder() {
        return new SymbolFinder.Joined(List.of());
    }

    /** The link-time addresses that the loader's relocations put in a section, by the address of each word. */
    Map<Long, Long> dynamicRelocations(Section section);

    /** The GNU build ID or the Mach-O UUID, in lower-case hex. */
    @Nullable
    String buildId();

    default List<Section> sections(String name) {
        List<Section> named = new ArrayList<>();
        for (Section section : sections()) {
            if (section.name().equals(name)) {
                named.add(section);
            }
        }
        return named;
    }

    default boolean hasDebugInfo() {
        Section info = section(".debug_info");
        return info != null && info.hasBytes() && info.size() > 0;
    }

    default @Nullable Section section(String name) {
        List<Section> named = sections(name);
        return named.isEmpty() ? null : named.get(0);
    }
}
