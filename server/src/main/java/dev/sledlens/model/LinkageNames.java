package dev.sledlens.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** What can be told from a linkage name without demangling it. */
public final class LinkageNames {
    private static final List<String> COMPILER_MADE = List.of(
            "_GLOBAL__", "__cxx_global_", "__clang_call_terminate", "__tls_init", "_ZTh", "_ZTv", "_ZTc", "_ZTW");

    private LinkageNames() {}

    /** Whether it names a thunk, an initializer or other code that stands for no function of the source. */
    public static boolean isCompilerMade(String symbol) {
        for (String prefix : COMPILER_MADE) {
            if (symbol.startsWith(prefix)) {
                return true;
            }
        }
        return symbol.contains(".__await_suspend_wrapper");
    }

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
        String name = new String(canonicalBytes(symbol), UTF_8);
        return name.equals(symbol) ? symbol : name;
    }

    /** 64 bits of the canonical name, for tables too large to hold names. The processor computes both checksums. */
    public static long hash(String symbol) {
        byte[] name = canonicalBytes(symbol);
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(name, 0, name.length);
        low.update(name, 0, name.length);
        return high.getValue() << 32 | low.getValue();
    }

    private static byte[] canonicalBytes(String symbol) {
        // Rust's older mangling has ".." inside its names.
        int suffix = symbol.indexOf('.') < 0 ? -1 : symbol.indexOf('.', symbol.lastIndexOf("..") + 2);
        byte[] name = (suffix < 0 ? symbol : symbol.substring(0, suffix)).getBytes(UTF_8);
        for (int i = 0; i < name.length - 2; i++) {
            if ((name[i] == 'C' || name[i] == 'D') && isVariant(name[i + 1], name[i + 2])) {
                name[i + 1] = '2';
            }
        }
        return name;
    }

    private static boolean isVariant(byte digit, byte next) {
        return digit >= '0' && digit <= '5' && (next == 'E' || next == 'I' || next == 'B');
    }
}
