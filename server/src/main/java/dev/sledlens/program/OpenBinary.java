package dev.sledlens.program;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.debugfile.DebugFiles;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.text.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The open files of a program. Whatever is read from them late goes through {@link #checked}. */
public final class OpenBinary {
    private static final int MAX_ENTRY_PADDING = 1024;

    final ProgramFiles source;
    final FileSet opened;
    final BinaryFile binary;
    final DebugFiles debugFiles;
    final ProblemLog problems = new ProblemLog();

    private final SortedKeys codeStarts;
    private final long[] codeEnds;
    private final Lazy<SymbolTable> symbols = new Lazy<>();

    OpenBinary(ProgramFiles source, FileSet opened) {
        this.source = source;
        this.opened = opened;
        binary = BinaryFiles.open(opened.open(source.binary()), source.architecture());
        debugFiles = DebugFiles.find(source.binary(), binary, source.debugDirectories(), opened);
        debugFiles.problems().forEach(problems::add);
        LongArrayList starts = new LongArrayList();
        LongArrayList ends = new LongArrayList();
        for (Section section : binary.sections()) {
            if (section.executable() && section.size() != 0) {
                starts.add(section.address());
                ends.add(section.address() + section.size());
            }
        }
        codeStarts = new SortedKeys(starts.toArray());
        codeEnds = ends.toArray();
    }

    /** Whether there is code at an address. Linkers leave dropped code at 0, -1, -2 or a small offset. */
    public boolean isCode(long address) {
        int rank = codeStarts.floor(address);
        return rank >= 0 && address < codeEnds[codeStarts.position(rank)];
    }

    /**
     * The function of a table that the debug information means by an address; otherwise the address itself. On AArch64,
     * GCC lets a function begin after its patchable NOPs.
     */
    long functionStart(long described, InstrumentedFunctions table) {
        int symbol = table.hasIds() || !isCode(described) ? -1 : symbols().containing(described);
        long start = symbol < 0 || symbols().size(symbol) == 0
                ? described
                : symbols().address(symbol);
        return described - start <= MAX_ENTRY_PADDING && table.tracedAt(start) >= 0 ? start : described;
    }

    /** A damaged symbol table costs only the names that the debug information does not have. */
    public SymbolTable symbols() {
        return symbols.get(() -> orElse(debugFiles.symbolFile()::symbols, NoSymbols.INSTANCE));
    }

    /** Reads, and makes sure that neither the result nor an error comes from a file that changed meanwhile. */
    public <T extends @Nullable Object> T checked(Supplier<T> read) {
        T result;
        try {
            result = read.get();
        } catch (BadInputException damage) {
            opened.verifyUnchanged();
            throw damage;
        }
        opened.verifyUnchanged();
        return result;
    }

    /** As {@link #checked}, but damage becomes one of the program's problems. */
    public <T> T orElse(Supplier<T> read, T fallback) {
        T result = orElseUnchecked(read, fallback);
        opened.verifyUnchanged();
        return result;
    }

    /** For the steps of a long pass, which checks the files once at its end. */
    public <T> T orElseUnchecked(Supplier<T> read, T fallback) {
        try {
            return read.get();
        } catch (BadInputException damage) {
            report(damage.fault());
            return fallback;
        }
    }

    void report(Fault problem) {
        opened.verifyUnchanged();
        problems.add(problem);
    }

    /** The names of the first few symbols that start at an address. */
    public List<String> symbolsAt(long address, int limit) {
        int[] aliases = symbols().startingAt(address);
        SymbolTable.Names names = symbols().names();
        List<String> found = new ArrayList<>();
        for (int i = 0; i < Math.min(aliases.length, limit); i++) {
            int alias = aliases[i];
            found.add(orElseUnchecked(() -> names.text(alias), ""));
        }
        return found;
    }
}
