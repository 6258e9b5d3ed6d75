package dev.sledlens.mechanism;

import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.machinecode.CodeReader;

/** Finds the function symbol that a site belongs to, and never takes the nearest for it. For one thread. */
public final class SiteOwners {
    /** In place of the address of a function. */
    public static final long NONE = -1;

    /** The most NOPs before a function that are passed, in bytes; on an architecture that is not decoded, far fewer. */
    private static final int MAX_PADDING = 4096;

    private static final int MAX_UNSEEN_PADDING = 64;
    private static final int PADDING_SYMBOL_SIZE = 16;

    private final SymbolTable symbols;
    private final CodeReader code;
    private final boolean decoded;

    public SiteOwners(MechanismInput input) {
        symbols = input.symbols();
        code = new CodeReader(input.binary(), new LoadedSections(input.binary()));
        decoded = CodeReader.decodes(input.binary());
    }

    public CodeReader code() {
        return code;
    }

    /**
     * The function that holds a site. A symbol without a size holds only a site at its start: what follows it may be a
     * function that has lost its symbol, as a weak one does that another overrides.
     */
    public long holding(long site) {
        int symbol = symbols.containing(site);
        if (symbol < 0) {
            return NONE;
        }
        long start = symbols.address(symbol);
        return symbols.size(symbol) > 0 || site == start || site == code.afterLandingPad(start) ? start : NONE;
    }

    /** The function that a run of NOPs belongs to: it starts at the function's entry, or before it and leads there. */
    public long ofNops(long firstNop) {
        long holder = holding(firstNop);
        if (holder != NONE && !isPaddingSymbol(holder)) {
            return holder;
        }
        long limit = decoded ? MAX_PADDING : MAX_UNSEEN_PADDING;
        for (long at = firstNop; at - firstNop < limit; ) {
            int step = decoded ? code.nopSize(at) : 1;
            if (step == 0) {
                break;
            }
            at += step;
            if (symbols.startingAt(at).length > 0) {
                return at;
            }
        }
        return NONE;
    }

    /** Control-flow integrity and the kernel's objtool give the bytes before a function a symbol of their own. */
    private boolean isPaddingSymbol(long address) {
        int symbol = symbols.containing(address);
        String name =
                symbols.size(symbol) == PADDING_SYMBOL_SIZE ? symbols.names().text(symbol) : "";
        return name.startsWith("__pfx_") || name.startsWith("__cfi_");
    }
}
