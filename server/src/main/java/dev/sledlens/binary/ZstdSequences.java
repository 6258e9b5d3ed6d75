package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import org.jspecify.annotations.Nullable;

/** Decodes the compressed blocks of one frame: runs of literals, each followed by a copy (RFC 8878, 3.1.1.3.2). */
final class ZstdSequences {
    private static final int[] RUN_BITS = {
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
        16
    };
    private static final int[] COPY_BITS = {
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2,
        2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
    };
    private static final ZstdFseTable USUAL_RUNS = new ZstdFseTable(6, new int[] {
        4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 1, 1, 1, 1, 1, -1, -1, -1, -1
    });
    private static final ZstdFseTable USUAL_COPIES = new ZstdFseTable(6, new int[] {
        1, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1
    });
    private static final ZstdFseTable USUAL_DISTANCES = new ZstdFseTable(
            5, new int[] {1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1});
    private static final int[] RUN_BASES = bases(0, RUN_BITS);
    private static final int[] COPY_BASES = bases(3, COPY_BITS);
    private static final int DISTANCE_CODES = 31;
    private static final int PREDEFINED = 0;
    private static final int ONE_CODE = 1;
    private static final int DESCRIBED = 2;

    private final Cursor input;
    private final ZstdLiterals literalReader;
    private final int[] recent = {1, 4, 8};
    private @Nullable ZstdFseTable runs;
    private @Nullable ZstdFseTable distances;
    private @Nullable ZstdFseTable copies;

    ZstdSequences(Cursor input) {
        this.input = input;
        this.literalReader = new ZstdLiterals(input);
    }

    private static int[] bases(int first, int[] extraBits) {
        int[] bases = new int[extraBits.length];
        bases[0] = first;
        for (int code = 1; code < bases.length; code++) {
            bases[code] = bases[code - 1] + (1 << extraBits[code - 1]);
        }
        return bases;
    }

    /** Decodes the input up to a position into the history, which has room for a block, and returns its new end. */
    int decodeBlock(long inputEnd, byte[] history, int start) {
        byte[] literals = literalReader.read();
        int count = input.u8();
        if (count >= 128) {
            count = count == 255 ? input.u16() + 0x7f00 : (count - 128) << 8 | input.u8();
        }
        if (count == 0) {
            if (input.position() != inputEnd) {
                throw ZstdFrames.damaged(input, "block");
            }
            System.arraycopy(literals, 0, history, start, literals.length);
            return start + literals.length;
        }
        int modes = input.u8();
        ZstdFseTable runCodes = table(modes >> 6, USUAL_RUNS, runs, 9, RUN_BITS.length);
        ZstdFseTable distanceCodes = table(modes >> 4 & 3, USUAL_DISTANCES, distances, 8, DISTANCE_CODES);
        ZstdFseTable copyCodes = table(modes >> 2 & 3, USUAL_COPIES, copies, 9, COPY_BITS.length);
        runs = runCodes;
        distances = distanceCodes;
        copies = copyCodes;

        ZstdBits bits = new ZstdBits(input, inputEnd);
        int runState = runCodes.firstState(bits);
        int distanceState = distanceCodes.firstState(bits);
        int copyState = copyCodes.firstState(bits);
        int end = start;
        int used = 0;
        int room = ZstdFrames.MAX_BLOCK - literals.length;
        while (count-- > 0) {
            int distanceCode = distanceCodes.symbol(distanceState);
            int copyCode = copyCodes.symbol(copyState);
            int runCode = runCodes.symbol(runState);
            int distanceValue = (1 << distanceCode) + bits.read(distanceCode);
            int copy = COPY_BASES[copyCode] + bits.read(COPY_BITS[copyCode]);
            int run = RUN_BASES[runCode] + bits.read(RUN_BITS[runCode]);
            int distance = distance(distanceValue, run);
            room -= copy;
            if (run > literals.length - used || room < 0 || distance <= 0 || distance > end + run) {
                throw ZstdFrames.damaged(input, "sequence");
            }
            System.arraycopy(literals, used, history, end, run);
            used += run;
            end = copy(history, end + run, distance, copy);
            if (count > 0) {
                runState = runCodes.nextState(runState, bits);
                copyState = copyCodes.nextState(copyState, bits);
                distanceState = distanceCodes.nextState(distanceState, bits);
            }
        }
        if (bits.remaining() != 0) {
            throw ZstdFrames.damaged(input, "bit stream");
        }
        System.arraycopy(literals, used, history, end, literals.length - used);
        return end + literals.length - used;
    }

    private ZstdFseTable table(
            int mode, ZstdFseTable usual, @Nullable ZstdFseTable previous, int maxAccuracy, int codes) {
        if (mode == PREDEFINED) {
            return usual;
        }
        if (mode == DESCRIBED) {
            return ZstdFseTable.read(input, maxAccuracy, codes);
        }
        if (mode == ONE_CODE) {
            int code = input.u8();
            if (code < codes) {
                return ZstdFseTable.of(code);
            }
        } else if (previous != null) {
            return previous;
        }
        throw ZstdFrames.damaged(input, "table");
    }

    /** The values 1 to 3 name a recent distance; after an empty run, the next older one. */
    private int distance(int value, int run) {
        int age = value > 3 ? 3 : run == 0 ? value : value - 1;
        int distance = value > 3 ? value - 3 : age == 3 ? recent[0] - 1 : recent[age];
        for (int i = Math.min(age, 2); i > 0; i--) {
            recent[i] = recent[i - 1];
        }
        recent[0] = distance;
        return distance;
    }

    /** A copy that overlaps its source repeats it. */
    private static int copy(byte[] history, int start, int distance, int length) {
        int from = start - distance;
        int end = start + length;
        for (int at = start; at < end; at += at - from) {
            System.arraycopy(history, from, history, at, Math.min(end - at, at - from));
        }
        return end;
    }
}
