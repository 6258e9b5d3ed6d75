package dev.sledlens.attribution;

import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.program.Program;
import java.util.HashSet;
import java.util.Set;

/** Tells whether a program turns tracing on by itself, so that its log need not begin with {@code main}. */
final class TracingSwitch {
    private static final String PATCH = "__xray_patch";
    private static final int X86_CALL = 0xe8;
    private static final int WINDOW = 1 << 16;

    private TracingSwitch() {}

    /** True also where it cannot be told: in a program without the runtime, or of another architecture than x86-64. */
    static boolean isUsedBy(Program program) {
        SymbolTable symbols = program.files().symbols();
        SymbolTable.Names names = symbols.names();
        Set<Long> switches = new HashSet<>();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            if (names.text(symbol).startsWith(PATCH)) {
                switches.add(symbols.address(symbol));
            }
        }
        Section code = program.binary().section(".text");
        if (switches.isEmpty()
                || code == null
                || !program.binary().architecture().equals("x86_64")) {
            return true;
        }
        Cursor cursor = new Cursor(code.bytes(), program.binary().order(), WINDOW);
        // The last five bytes read: an opcode, and a call's 32-bit displacement above it.
        long recent = 0;
        while (cursor.remaining() > 0) {
            recent = recent >>> Byte.SIZE | (long) cursor.u8() << Integer.SIZE;
            long next = code.address() + cursor.position();
            if ((recent & 0xff) == X86_CALL && switches.contains(next + (int) (recent >>> Byte.SIZE))) {
                int caller = symbols.containing(next - 1);
                if (caller < 0 || !names.text(caller).contains("__xray")) {
                    return true;
                }
            }
        }
        return false;
    }
}
