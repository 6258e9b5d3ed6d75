package dev.sledlens.machinecode;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.NamedSymbol;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolFinder;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The calls that a compiler put into a binary to functions of a tracer, such as {@code mcount}, in address order. */
public final class HookCalls {
    private static final int PIECE_BYTES = 1 << 20;
    /** Up to here the whole symbol table is as quick to search as the headers are to read. */
    private static final int FEW_SYMBOLS = 4000;

    private final LongArrayList addresses = new LongArrayList();
    private final IntArrayList hooks = new IntArrayList();
    private final BitSet jumps = new BitSet();

    private record Piece(Section section, long start, long end) {}

    private HookCalls() {}

    /**
     * Whether a file has or needs a function of one of these names. It is quick, and so may miss a function with hidden
     * visibility in a large program.
     */
    public static boolean mayCall(BinaryFile file, List<String> names) {
        SymbolFinder symbols = file.symbolFinder();
        if (hasFunction(symbols.dynamic(names), names)) {
            // A tracer's library exports the hooks. Calls of its own to them would go through the loader.
            return file.kind() != BinaryFile.Kind.LIBRARY
                    || symbols.references(names).stream().anyMatch(reference -> names.contains(reference.symbol()));
        }
        boolean few = file.symbolCount() <= FEW_SYMBOLS || file.section(".dynsym") == null;
        return few && hasFunction(symbols.all(names), names);
    }

    private static boolean hasFunction(List<NamedSymbol> symbols, List<String> names) {
        for (NamedSymbol symbol : symbols) {
            if (symbol.kind() != NamedSymbol.Kind.DATA && names.contains(symbol.name())) {
                return true;
            }
        }
        return false;
    }

    /** Decodes all code, unless the file knows none of the names. Finds nothing on another architecture. */
    public static HookCalls find(BinaryFile file, BinaryFile symbolFile, List<String> names, Progress progress) {
        HookCalls all = new HookCalls();
        InstructionSet instructions = InstructionSet.of(file);
        HookTargets targets = instructions == null ? null : new HookTargets(file, symbolFile, names, instructions);
        if (instructions == null || targets == null || targets.isEmpty()) {
            return all;
        }
        long[] functions = functionStarts(symbolFile.symbols());
        List<Piece> pieces = pieces(file, functions);
        HookCalls[] found = new HookCalls[pieces.size()];
        Parallel.forEach(found.length, progress, i -> {
            Piece piece = pieces.get(i);
            found[i] = find(new Sweep(instructions, piece.section(), piece.start(), piece.end(), functions), targets);
        });
        for (HookCalls part : found) {
            for (int call = 0; call < part.count(); call++) {
                all.add(part.address(call), part.hooks.get(call), part.isJump(call));
            }
        }
        return all;
    }

    private static HookCalls find(Sweep sweep, HookTargets targets) {
        HookCalls calls = new HookCalls();
        while (sweep.next()) {
            int hooks = targets.reachedBy(sweep.branch);
            if (hooks != 0 && !(sweep.branch.flow == BranchDecoder.Flow.JUMP && targets.isInThunk(sweep.address()))) {
                calls.add(sweep.address(), hooks, sweep.branch.flow == BranchDecoder.Flow.JUMP);
            }
        }
        return calls;
    }

    private static long[] functionStarts(SymbolTable symbols) {
        long[] starts = new long[symbols.count()];
        for (int symbol = 0; symbol < starts.length; symbol++) {
            starts[symbol] = symbols.address(symbol);
        }
        Arrays.sort(starts);
        return starts;
    }

    /** Cuts the code between functions, for the cores to share. */
    private static List<Piece> pieces(BinaryFile file, long[] functions) {
        List<Piece> pieces = new ArrayList<>();
        for (Section section : file.sections()) {
            if (!section.executable() || HookTargets.isPlt(section)) {
                continue;
            }
            long end = section.address() + section.bytes().size();
            for (long start = section.address(); start < end; ) {
                int next = Sweep.firstAfter(functions, start + PIECE_BYTES);
                long cut = end - start > PIECE_BYTES && next < functions.length ? Math.min(functions[next], end) : end;
                pieces.add(new Piece(section, start, cut));
                start = cut;
            }
        }
        return pieces;
    }

    private void add(long address, int reached, boolean jump) {
        jumps.set(count(), jump);
        addresses.add(address);
        hooks.add(reached);
    }

    public int count() {
        return addresses.size();
    }

    public long address(int call) {
        return addresses.get(call);
    }

    /** Whether a call leads to the name with this index. It leads to several where they name one function. */
    public boolean reaches(int call, int name) {
        return (hooks.get(call) >> name & 1) != 0;
    }

    /** Whether it is a tail call. */
    public boolean isJump(int call) {
        return jumps.get(call);
    }
}
