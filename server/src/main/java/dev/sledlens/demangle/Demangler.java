package dev.sledlens.demangle;

/** Turns a linker's symbol into a name. An instance serves one thread. No mangling is decoded yet. */
public final class Demangler {
    public byte[] llvmName(byte[] symbol) {
        return symbol;
    }

    public static String demangle(String symbol) {
        return symbol;
    }

    public static String baseName(String symbol) {
        int suffix = symbol.indexOf('.', 1);
        return suffix < 0 ? symbol : symbol.substring(0, suffix);
    }

    public static boolean mayComeFromEncoding(String lowerCaseWord) {
        return true;
    }
}
