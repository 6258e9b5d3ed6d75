package dev.sledlens.dwarf;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.text.Fault;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;

/** The sections that a unit's entries refer to. One that is absent or damaged is empty, so only its readers fail. */
record DebugSections(
        ByteOrder order,
        ByteSource abbrev,
        ByteSource str,
        ByteSource strOffsets,
        ByteSource rnglists,
        ByteSource addr,
        ByteSource ranges,
        ByteSource line,
        ByteSource lineStr) {

    static DebugSections of(DwarfInput input, Consumer<Fault> problems) {
        return new DebugSections(
                input.order(),
                section(input, ".debug_abbrev", problems),
                section(input, ".debug_str", problems),
                section(input, ".debug_str_offsets", problems),
                section(input, ".debug_rnglists", problems),
                section(input, ".debug_addr", problems),
                section(input, ".debug_ranges", problems),
                section(input, ".debug_line", problems),
                section(input, ".debug_line_str", problems));
    }

    /** A split unit brings four sections of its own. What holds addresses stays in the linked file. */
    DebugSections withSplit(ByteSource abbrev, ByteSource str, ByteSource strOffsets, ByteSource rnglists) {
        return new DebugSections(order, abbrev, str, strOffsets, rnglists, addr, ranges, line, lineStr);
    }

    static ByteSource section(DwarfInput input, String name, Consumer<Fault> problems) {
        try {
            List<ByteSource> found = input.sections(name);
            if (!found.isEmpty()) {
                return found.get(0);
            }
        } catch (BadInputException damage) {
            problems.accept(damage.fault());
        }
        return ByteSource.of(input.name() + ": " + name, new byte[0]);
    }
}
