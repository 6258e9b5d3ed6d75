package dev.sledlens.source;

import java.util.Locale;

/** The language of a source file, as far as its name tells. */
public enum Language {
    C,
    CPP,
    /** Objective-C++ too. */
    OBJECTIVE_C,
    RUST;

    /** A ".h" file may be included from C, so it counts as C: C++ in it is still understood. */
    public static Language of(String fileName) {
        String extension = extension(fileName);
        // To compilers, a capital C or H means C++.
        if (extension.equals("c") || extension.equals("h") || extension.equals("i")) {
            return C;
        }
        return switch (extension.toLowerCase(Locale.ROOT)) {
            case "m", "mm" -> OBJECTIVE_C;
            case "rs" -> RUST;
            default -> CPP;
        };
    }

    public static boolean isHeader(String fileName) {
        return switch (extension(fileName).toLowerCase(Locale.ROOT)) {
            case "", "h", "hh", "hp", "hpp", "hxx", "h++", "cuh", "inc", "inl", "def", "ipp", "tpp", "tcc", "txx" ->
                true;
            default -> false;
        };
    }

    private static String extension(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot > Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) ? fileName.substring(dot + 1) : "";
    }
}
