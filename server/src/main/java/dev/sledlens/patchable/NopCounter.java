package dev.sledlens.patchable;

import com.carrotsearch.hppc.LongSet;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.machinecode.CodeReader;
import java.util.Set;

/** Counts a function's patchable NOPs as the flag does: in bytes on x86-64, and in instructions on AArch64. */
final class NopCounter {
    /** The flag's own limit. */
    private static final int MAX_NOPS = 65535;
    /** Clang fills the room with the longest NOP that the processor runs quickly, and then adds one for the rest. */
    private static final Set<Integer> LONGEST_X86_NOPS = Set.of(10, 11, 15);

    private final CodeReader code;
    private final boolean x86;

    NopCounter(BinaryFile file, LoadedSections sections) {
        code = new CodeReader(file, sections);
        x86 = file.architecture().equals("x86_64");
    }

    int before(long function, long firstNop) {
        return (int) Math.max(function - firstNop, 0) / unit();
    }

    /** Leaves out a probe's NOP, and those that align a loop at the start, as far as their form tells them apart. */
    int atEntry(long function, LongSet probes) {
        long start = code.afterLandingPad(function);
        int first = probes.contains(start) ? 0 : code.nopSize(start);
        long at = start + first;
        for (int last = first; last != 0 && at - start < (long) MAX_NOPS * unit(); at += last) {
            int size = probes.contains(at) ? 0 : code.nopSize(at);
            boolean continues =
                    first == unit() ? size == first : LONGEST_X86_NOPS.contains(last) && !isAlignment(at, size);
            last = continues ? size : 0;
        }
        return (int) (at - start) / unit();
    }

    /** An assembler's NOPs have a displacement of 0, and those that clang leaves for patching do not. */
    private boolean isAlignment(long address, int size) {
        byte[] nop = code.bytesAt(address);
        return size > 3 && nop[size - 1] == 0 && (size < 7 || nop[size - 3] == 0);
    }

    private int unit() {
        return x86 ? 1 : Integer.BYTES;
    }
}
