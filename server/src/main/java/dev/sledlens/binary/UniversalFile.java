package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The table of a universal ("fat") file, which holds a Mach-O file or an archive for each of its architectures. */
record UniversalFile(List<String> architectures, List<ByteSource> slices) {
    static UniversalFile read(ByteSource source) {
        Cursor cursor = new Cursor(source, ByteOrder.BIG_ENDIAN);
        int fieldSize = (cursor.s32() & 1) == 0 ? 4 : 8;
        List<String> architectures = new ArrayList<>();
        List<ByteSource> slices = new ArrayList<>();
        for (int left = cursor.s32(); left > 0; left--) {
            String architecture = MachOHeader.architecture(cursor.s32());
            cursor.skip(4); // cpusubtype
            ByteSource slice = source.slice("", cursor.unsigned(fieldSize), cursor.unsigned(fieldSize));
            cursor.skip(fieldSize); // align, reserved
            // lipo puts a variant such as arm64e after the plain architecture.
            if (!architectures.contains(architecture)) {
                architectures.add(architecture);
                slices.add(slice);
            }
        }
        return new UniversalFile(List.copyOf(architectures), slices);
    }

    /** The wanted slice. If none is named, the slice that this computer would run, or else the first of 64 bits. */
    ByteSource slice(@Nullable String wanted) {
        if (wanted != null) {
            return slices.get(indexOf(slices.get(0).name(), architectures, wanted));
        }
        for (String usual : List.of(canonical(System.getProperty("os.arch")), "aarch64", "x86_64")) {
            if (architectures.contains(usual)) {
                return slices.get(architectures.indexOf(usual));
            }
        }
        return slices.get(0);
    }

    /** Refuses an architecture that a file does not have. */
    static int indexOf(String file, List<String> architectures, String wanted) {
        int index = architectures.indexOf(canonical(wanted));
        if (index < 0) {
            throw new BadInputException(
                    file, "is built for " + String.join(" and ", architectures) + ", not for " + wanted);
        }
        return index;
    }

    private static String canonical(String architecture) {
        String name = architecture.toLowerCase(Locale.ROOT);
        return switch (name) {
            case "arm64" -> "aarch64";
            case "amd64", "x86-64" -> "x86_64";
            default -> name;
        };
    }
}
