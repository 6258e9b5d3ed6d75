package dev.sledlens.kernel;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.NamedSymbol;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.mechanism.MechanismInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a kernel or module from other files, and finds the tables that its linker script has merged. */
final class KernelFiles {
    private KernelFiles() {}

    /** Looks at the section headers alone. */
    static boolean isKernelOrModule(BinaryFile file) {
        List<String> signs = file.kind() == BinaryFile.Kind.OBJECT
                ? List.of(".gnu.linkonce.this_module", ".modinfo")
                : List.of(".init.text", ".init.data", "__ksymtab");
        for (Section section : file.sections()) {
            if (section.hasBytes() && signs.contains(section.name())) {
                return true;
            }
        }
        return false;
    }

    /** A part of a section. */
    record Range(Section section, long offset, long size) {}

    /** What lies between the symbols {@code __start_NAME} and {@code __stop_NAME}; null if either is missing. */
    static @Nullable Range between(MechanismInput input, String name) {
        Map<String, Long> bounds = new HashMap<>();
        String startName = "__start_" + name;
        String stopName = "__stop_" + name;
        for (NamedSymbol symbol : input.symbolFile().symbolFinder().all(List.of(startName, stopName))) {
            bounds.put(symbol.name(), symbol.address());
        }
        Long start = bounds.get(startName);
        Long stop = bounds.get(stopName);
        if (start == null || stop == null || start.equals(stop)) {
            return null;
        }
        Section section = new LoadedSections(input.binary()).at(start);
        if (section == null || !section.contains(stop - 1) || stop - start < 0) {
            throw new BadInputException(
                    input.binary().name(), "damaged: no section holds the table from " + startName + " to " + stopName);
        }
        return new Range(section, start - section.address(), stop - start);
    }
}
