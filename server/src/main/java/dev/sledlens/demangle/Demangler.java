package dev.sledlens.demangle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a linker's symbol into a name: C++ (Itanium) and Rust (v0 and legacy). An instance serves one thread; the
 * static methods serve any.
 *
 * <p>A symbol stays as it is if it is malformed or past a limit: 256 KiB of symbol, 4 MiB of name, 512 levels of
 * recursion (about 250 nested templates), 512 steps for each byte of the symbol and 8 million in all.
 */
public final class Demangler {
    private enum Mangling {
        NONE,
        ITANIUM,
        ITANIUM_BLOCK,
        RUST_V0
    }

    private static final ThreadLocal<Demangler> OF_THREAD = new ThreadLocal<>();

    private final SymbolReader in = new SymbolReader();
    private final NameBuffer out = new NameBuffer();
    private final ItaniumParser itanium = new ItaniumParser(in);
    private final NodePrinter printer = new NodePrinter(out, in.budget);
    private final RustV0 rustV0 = new RustV0(in, out);
    private final RustLegacy rustLegacy = new RustLegacy(in, out);

    /** The name that llvm-xray and llvm-cxxfilt print, or the same array if they would print the symbol. */
    public byte[] llvmName(byte[] symbol) {
        return write(symbol, false) ? out.toBytes() : symbol;
    }

    /** The name to show: LLVM's, except that a legacy Rust name loses its escapes and its hash. */
    public static String demangle(String symbol) {
        Demangler demangler = ofThread();
        return demangler.write(symbol.getBytes(UTF_8), true) ? demangler.written() : symbol;
    }

    /**
     * The function's own identifier as its definition spells it, without scope, template arguments, parameters, tags
     * or suffix: "parse", "~Book", "operator()", "{closure}". For a thunk or a block it is that of the function which
     * it belongs to.
     */
    public static String baseName(String symbol) {
        try {
            return ofThread().base(symbol);
        } catch (Undecodable malformed) {
            return PlainName.base(symbol);
        }
    }

    /** The scopes and parameters that a symbol encodes. One that is not mangled, or is malformed, has none. */
    public static FunctionSignature signature(String symbol) {
        String baseName = baseName(symbol);
        // The name alone can be read from some symbols whose types cannot, such as that of a generic lambda.
        FunctionSignature whole = ofThread().signature(symbol, baseName, false);
        FunctionSignature known = whole != null ? whole : ofThread().signature(symbol, baseName, true);
        return known != null ? known : new FunctionSignature(List.of(), baseName, null, "", false);
    }

    /**
     * Whether a word of [a-z0-9_] can be part of a name without standing in the symbol, as "alloc" can. Two things are
     * left out, since they would admit common words or all: the text of a string that is a template argument, and a
     * run of hexadecimal letters with no digit.
     */
    public static boolean mayComeFromEncoding(String lowerCaseWord) {
        return EncodedWords.includes(lowerCaseWord);
    }

    /** Whether a symbol is in either of Rust's manglings. */
    public static boolean isRust(String symbol) {
        Demangler demangler = ofThread();
        try {
            Mangling mangling = demangler.start(symbol.getBytes(UTF_8));
            return mangling == Mangling.RUST_V0 || (mangling == Mangling.ITANIUM && demangler.rustLegacy.decode());
        } catch (Undecodable malformed) {
            return false;
        }
    }

    private static Demangler ofThread() {
        Demangler demangler = OF_THREAD.get();
        if (demangler == null) {
            demangler = new Demangler();
            OF_THREAD.set(demangler);
        }
        return demangler;
    }

    private boolean write(byte[] symbol, boolean readableRust) {
        try {
            Mangling mangling = start(symbol);
            if (mangling == Mangling.NONE) {
                return false;
            }
            if (symbol[0] == '.') {
                out.append('.');
            }
            if (mangling == Mangling.RUST_V0) {
                rustV0.decode();
            } else if (mangling == Mangling.ITANIUM_BLOCK) {
                printer.printWhole(itanium.blockIn(itanium.parse(false)));
            } else if (!readableRust || !rustLegacy.decode()) {
                printer.printWhole(itanium.parse(false));
            }
            out.appendSuffix(in);
            return true;
        } catch (Undecodable malformed) {
            return false;
        }
    }

    private String base(String symbol) {
        Mangling mangling = start(symbol.getBytes(UTF_8));
        if (mangling == Mangling.NONE) {
            return PlainName.base(symbol);
        }
        if (mangling == Mangling.RUST_V0) {
            rustV0.decode();
            return rustV0.baseName();
        }
        if (rustLegacy.decode()) {
            return rustLegacy.baseName();
        }
        Node name = itanium.parse(true);
        while (true) {
            switch (name.kind) {
                case TEMPLATE, DECORATED -> name = name.child(0);
                case NESTED, LOCAL -> name = name.child(1);
                default -> {
                    printer.printWhole(name);
                    return written();
                }
            }
        }
    }

    private @Nullable FunctionSignature signature(String symbol, String baseName, boolean nameOnly) {
        try {
            Mangling mangling = start(symbol.getBytes(UTF_8));
            if (mangling == Mangling.NONE) {
                return null;
            }
            return mangling == Mangling.RUST_V0 || rustLegacy.decode()
                    ? SignatureReader.ofPath(demangle(symbol), baseName)
                    : new SignatureReader(this::printed).read(itanium.parse(nameOnly), baseName);
        } catch (Undecodable malformed) {
            return null;
        }
    }

    private String printed(Node node) {
        int start = out.length();
        printer.printWhole(node);
        return out.text(start, out.length());
    }

    /** Reads the prefix. Mach-O adds an underscore to a C++ symbol, and a block's symbol has two more. */
    private Mangling start(byte[] symbol) {
        in.reset(symbol);
        out.truncate(0);
        in.take('.');
        int underscores = 0;
        while (in.take('_')) {
            underscores++;
        }
        if (underscores >= 1 && underscores <= 4 && in.take('Z')) {
            return underscores <= 2 ? Mangling.ITANIUM : Mangling.ITANIUM_BLOCK;
        }
        return underscores == 1 && in.take('R') ? Mangling.RUST_V0 : Mangling.NONE;
    }

    private String written() {
        return out.text(0, out.length());
    }
}
