package dev.sledlens.model;

/** What can be told from a linkage name without demangling it. */
public final class LinkageNames {
    private LinkageNames() {}

    /** Whether it is a C++ or Rust name. */
    public static boolean isMangled(String symbol) {
        return symbol.startsWith("_Z") || symbol.startsWith("_R");
    }

    /** Whether it names a C++ function which is one and the same in every unit. */
    public static boolean isSharedByUnits(String symbol) {
        return symbol.startsWith("_Z") && !symbol.startsWith("_ZL") && !symbol.contains("_GLOBAL__N");
    }

    /** Without what a compiler adds for a clone or a part, such as {@code .isra.0}. */
    public static String withoutSuffix(String symbol) {
        // Rust's older mangling has ".." inside its names.
        int suffix = symbol.indexOf('.', symbol.lastIndexOf("..") + 2);
        return suffix < 0 ? symbol : symbol.substring(0, suffix);
    }

    /** Whether it names the rarely run code that a compiler moved out of a function, and which no call enters. */
    public static boolean isColdPart(String symbol) {
        return symbol.endsWith(".cold") || symbol.contains(".cold.");
    }

    /** One name for all variants of a constructor or destructor, and for all clones such as {@code f.cold}. */
    public static String canonical(String symbol) {
        String name = withoutSuffix(symbol);
        char[] changed = null;
        for (int i = 1; i < name.length() - 1; i++) {
            char digit = name.charAt(i);
            if (digit >= '0' && digit <= '5' && digit != '2' && isVariantAt(name, i)) {
                changed = changed != null ? changed : name.toCharArray();
                changed[i] = '2';
            }
        }
        return changed == null ? name : new String(changed);
    }

    /** 64 bits of the canonical name, for tables too large to hold names. */
    public static long hash(String symbol) {
        String name = canonical(symbol);
        long hash = 0;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * 0x100_0000_01b3L + 1;
        }
        return hash;
    }

    private static boolean isVariantAt(String symbol, int digit) {
        char before = symbol.charAt(digit - 1);
        return (before == 'C' || before == 'D') && "EIB".indexOf(symbol.charAt(digit + 1)) >= 0;
    }
}
