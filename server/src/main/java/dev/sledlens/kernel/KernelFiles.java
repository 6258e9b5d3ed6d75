package dev.sledlens.kernel;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.NamedSymbol;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.mechanism.MechanismInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a kernel or module from other files, and finds the tables that its linker script has merged. */
final class KernelFiles {
    static final String TRACEPOINT_PREFIX = "__tracepoint_";
    static final String EVENT_PREFIX = "__event_";

    private static final String START_PREFIX = "__start_";
    private static final String STOP_PREFIX = "__stop_";

    private KernelFiles() {}

    /** Those with any of the prefixes above, so that one scan of the symbols serves all mechanisms. */
    static List<NamedSymbol> symbols(MechanismInput input) {
        return input.symbolFile()
                .symbolFinder()
                .all(List.of(START_PREFIX, STOP_PREFIX, TRACEPOINT_PREFIX, EVENT_PREFIX));
    }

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
        String startName = START_PREFIX + name;
        String stopName = STOP_PREFIX + name;
        List<NamedSymbol> symbols = symbols(input);
        Long start = address(symbols, startName);
        Long stop = address(symbols, stopName);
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

    /** Of several symbols with the name, the last: the linker script's are global, and follow the local ones. */
    private static @Nullable Long address(List<NamedSymbol> symbols, String name) {
        for (int i = symbols.size() - 1; i >= 0; i--) {
            if (symbols.get(i).name().equals(name)) {
                return symbols.get(i).address();
            }
        }
        return null;
    }
}
