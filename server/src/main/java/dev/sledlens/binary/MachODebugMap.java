package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.util.ArrayList;
import java.util.List;

/** Reads the debugging symbols ("stabs") in which Apple's linker and ld64.lld list object files and their functions. */
final class MachODebugMap {
    /** The most object files in one map. */
    static final int MAX_OBJECTS = 1 << 17;

    private static final int MAX_PATH = 4096;
    private static final int N_FUN = 0x24;
    private static final int N_OSO = 0x66;

    private MachODebugMap() {}

    static List<LinkedObject> read(MachOFile file) {
        ByteSource strings = file.commands().strings;
        Cursor paths = new Cursor(strings, file.order(), 256);
        List<LinkedObject> objects = new ArrayList<>();
        MachOSymbolReader entry = new MachOSymbolReader(file);
        boolean more = readFunctions(entry, new FunctionSymbols.Builder());
        while (more) {
            String path = paths.seek(Integer.toUnsignedLong(entry.name)).string();
            if (objects.size() == MAX_OBJECTS || path.length() > MAX_PATH) {
                throw paths.error("the debug map is past the limit of " + MAX_OBJECTS + " files or " + MAX_PATH
                        + " characters in a path");
            }
            HeapLimit.requireRoom(file.name(), path.length());
            long modified = entry.value;
            FunctionSymbols.Builder functions = new FunctionSymbols.Builder();
            more = readFunctions(entry, functions);
            objects.add(new LinkedObject(path, modified, new FunctionSymbols(functions, strings, true)));
        }
        return objects;
    }

    /** Reads up to the entry of the next object file, and says whether there is one. */
    private static boolean readFunctions(MachOSymbolReader entry, FunctionSymbols.Builder functions) {
        // A function is two entries: name and address, then its size.
        boolean inFunction = false;
        int name = 0;
        long address = 0;
        while (entry.next()) {
            if (entry.type == N_OSO) {
                return true;
            }
            if (entry.type == N_FUN) {
                if (inFunction) {
                    functions.add(address, entry.value, name, false, FunctionSymbols.NO_FILE);
                }
                inFunction = !inFunction;
                name = entry.name;
                address = entry.value;
            }
        }
        return false;
    }
}
