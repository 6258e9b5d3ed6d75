package dev.sledlens.machinecode;

import dev.sledlens.binary.Section;
import dev.sledlens.bytes.ByteSource;
import java.util.Arrays;

/**
 * Decodes a range of code from one end to the other. Like a disassembler it starts afresh at each function, since the
 * padding before one need not be whole instructions. For one thread.
 */
final class Sweep {
    private static final int WINDOW = 64 * 1024;

    /** Holds the instruction that {@link #next} found. */
    final BranchDecoder branch;

    private final ByteSource bytes;
    private final long base;
    private final long end;
    private final long[] functionStarts;
    private final byte[] window;
    private int nextFunction;
    private long windowStart;
    private long windowEnd;
    private long address;
    private long following;

    /** {@code functionStarts} are in ascending order. */
    Sweep(InstructionSet instructions, Section section, long start, long end, long[] functionStarts) {
        this.branch = instructions.branchDecoder();
        this.bytes = section.bytes();
        this.base = section.address();
        this.end = end;
        this.functionStarts = functionStarts;
        window = new byte[(int) Math.min(WINDOW, end - start) + BranchDecoder.LOOKAHEAD];
        nextFunction = firstAfter(functionStarts, start);
        following = start;
        windowEnd = start;
    }

    /** The index of the first of some ascending addresses that lies after this one. */
    static int firstAfter(long[] addresses, long address) {
        int index = Arrays.binarySearch(addresses, address);
        index = index < 0 ? -index - 1 : index;
        while (index < addresses.length && addresses[index] == address) {
            index++;
        }
        return index;
    }

    /** The address of the instruction that {@link #next} found. */
    long address() {
        return address;
    }

    /** Moves to the next call or jump with a known target. */
    boolean next() {
        while (true) {
            while (nextFunction < functionStarts.length && functionStarts[nextFunction] <= following) {
                following = functionStarts[nextFunction++];
                branch.startFunction();
            }
            if (following - end >= 0) {
                return false;
            }
            address = following;
            if (address - windowEnd >= 0) {
                fill();
            }
            following += branch.decode(window, (int) (address - windowStart), address);
            if (branch.flow != BranchDecoder.Flow.OTHER && following <= end) {
                return true;
            }
        }
    }

    private void fill() {
        int length = (int) Math.min(window.length, end - address);
        bytes.require(address - base, length);
        bytes.read(address - base, window, 0, length);
        Arrays.fill(window, length, window.length, (byte) 0);
        windowStart = address;
        windowEnd = address + window.length - BranchDecoder.LOOKAHEAD;
    }
}
