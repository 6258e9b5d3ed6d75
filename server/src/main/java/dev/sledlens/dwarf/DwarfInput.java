package dev.sledlens.dwarf;

import dev.sledlens.bytes.ByteSource;
import java.nio.ByteOrder;
import java.util.List;

/** The debug sections of one file, whatever its container. */
public interface DwarfInput {
    /** What errors call the file. */
    String name();

    ByteOrder order();

    /** The sections with this ELF name. An object file may have several. */
    List<ByteSource> sections(String name);
}
