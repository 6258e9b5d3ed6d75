package dev.sledlens.discovery;

import java.nio.file.Path;
import java.util.List;

/**
 * A binary's file name without its version: libfoo.so.1.2 and libfoo-1.2.so are both "libfoo" and ".so".
 *
 * @param extension empty for a program
 */
public record BinaryName(String stem, String extension) {
    private static final List<String> LIBRARY_EXTENSIONS = List.of(".so", ".dylib", ".bundle");

    public static BinaryName of(Path binary) {
        String name = String.valueOf(binary.getFileName());
        String unversioned = name.substring(0, versionStart(name));
        for (String extension : LIBRARY_EXTENSIONS) {
            if (unversioned.endsWith(extension)) {
                String stem = unversioned.substring(0, unversioned.length() - extension.length());
                return new BinaryName(withoutVersion(stem), extension);
            }
        }
        // libtool relinks .libs/app as .libs/lt-app when it is first run.
        boolean relinked = name.startsWith("lt-") && binary.endsWith(Path.of(".libs", name));
        return new BinaryName(relinked ? name.substring(3) : name, "");
    }

    public boolean isLibrary() {
        return !extension.isEmpty();
    }

    /** Drops ".1.2" and "-1.2", but keeps the numbers of libgtk-4 and libpython3.11, which belong to the name. */
    private static String withoutVersion(String stem) {
        int version = versionStart(stem);
        int major = digitsStart(stem, version);
        if (major == version) {
            return stem.substring(0, version);
        }
        return version < stem.length() && major > 1 && stem.charAt(major - 1) == '-'
                ? stem.substring(0, major - 1)
                : stem;
    }

    /** Where a closing run such as ".1.2.3" starts, or the length if there is none. */
    private static int versionStart(String name) {
        int end = name.length();
        while (true) {
            int digits = digitsStart(name, end);
            if (digits == end || digits < 2 || name.charAt(digits - 1) != '.') {
                return end;
            }
            end = digits - 1;
        }
    }

    private static int digitsStart(String name, int end) {
        int start = end;
        while (start > 0 && Character.isDigit(name.charAt(start - 1))) {
            start--;
        }
        return start;
    }
}
