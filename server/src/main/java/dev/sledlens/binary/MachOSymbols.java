package dev.sledlens.binary;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.Lazy;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The symbol table of a Mach-O file. */
final class MachOSymbols {
    private final MachOFile file;
    private final Lazy<SymbolTable> functions = new Lazy<>();
    private long @Nullable [] values;

    MachOSymbols(MachOFile file) {
        this.file = file;
    }

    long count() {
        return file.commands().symbols.size() / (8 + file.wordSize());
    }

    SymbolTable functions() {
        return functions.get(this::read);
    }

    private SymbolTable read() {
        long[] boundaries = boundaries();
        FunctionSymbols.Builder functions = new FunctionSymbols.Builder();
        Cursor names = new Cursor(file.commands().strings, file.order());
        for (MachOSymbolReader entry = new MachOSymbolReader(file); entry.next(); ) {
            if (isFunction(entry, names)) {
                long address = entry.address();
                int next = Arrays.binarySearch(boundaries, address) + 1;
                long size = next < boundaries.length ? boundaries[next] - address : 0;
                functions.add(address, size, entry.name, entry.isLocal(), FunctionSymbols.NO_FILE);
            }
        }
        return new FunctionSymbols(functions, file.commands().strings, true);
    }

    /**
     * Where functions start and code ends, in order and each once. The format has no sizes, so a function reaches to
     * the next of these. The linker's own list also has the functions whose symbols were stripped.
     */
    private long[] boundaries() {
        MachOCommands commands = file.commands();
        HeapLimit.requireRoom(file.name(), 64 * count() + 16 * commands.functionStarts.size());
        LongArrayList found = new LongArrayList();
        Cursor names = new Cursor(commands.strings, file.order());
        for (MachOSymbolReader entry = new MachOSymbolReader(file); entry.next(); ) {
            if (isFunction(entry, names)) {
                found.add(entry.address());
            }
        }
        long address = commands.textAddress;
        for (Cursor steps = new Cursor(commands.functionStarts, file.order()); steps.remaining() > 0; ) {
            address += steps.uleb();
            found.add(file.cpu() == MachOHeader.CPU_ARM ? address & ~1L : address);
        }
        for (Section section : file.sections()) {
            found.add(section.address() + section.size());
        }
        long[] sorted = found.toArray();
        Arrays.sort(sorted);
        int distinct = 0;
        for (int i = 0; i < sorted.length; i++) {
            if (distinct == 0 || sorted[i] != sorted[distinct - 1]) {
                sorted[distinct++] = sorted[i];
            }
        }
        return Arrays.copyOf(sorted, distinct);
    }

    private boolean isFunction(MachOSymbolReader entry, Cursor names) {
        // __mh_execute_header claims the first section, but lies before it.
        if (entry.section == null || !entry.section.executable() || !entry.section.contains(entry.address())) {
            return false;
        }
        if (!file.isObject() || !entry.isLocal()) {
            return true;
        }
        // The assembler's labels, such as ltmp0, which the linker drops.
        int first = names.seek(Integer.toUnsignedLong(entry.name)).u8();
        return first != 'l' && first != 'L';
    }

    /** What each symbol stands for in a relocation. */
    synchronized long[] values() {
        if (values == null) {
            HeapLimit.requireArray(file.name(), 8 * count());
            long[] all = new long[(int) count()];
            MachOSymbolReader entry = new MachOSymbolReader(file);
            for (int i = 0; entry.next(); i++) {
                all[i] = entry.address();
            }
            values = all;
        }
        return values;
    }

    boolean mentions(String name) {
        IntHashSet offsets = StringSearch.offsets(file.commands().strings, name);
        for (MachOSymbolReader entry = new MachOSymbolReader(file); !offsets.isEmpty() && entry.next(); ) {
            if (offsets.contains(entry.name)) {
                return true;
            }
        }
        return false;
    }
}
