package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Formats the rows of a listing on all cores, and prints them in order. */
final class ParallelPrinter {
    private static final int BLOCK = 512;
    private static final int BLOCKS_AT_ONCE = 16;

    private ParallelPrinter() {}

    /** {@code formatters} gives each thread its own way from a row's index to its line. */
    static void print(int rows, Supplier<IntFunction<String>> formatters, Terminal terminal) {
        for (int first = 0; first < rows; first += BLOCK * BLOCKS_AT_ONCE) {
            int start = first;
            byte[][] blocks = new byte[Math.min((rows - first + BLOCK - 1) / BLOCK, BLOCKS_AT_ONCE)][];
            Parallel.forEach(
                    blocks.length,
                    Progress.NONE,
                    i -> blocks[i] =
                            format(start + i * BLOCK, Math.min(start + (i + 1) * BLOCK, rows), formatters.get()));
            for (byte[] block : blocks) {
                terminal.write(block);
            }
        }
    }

    private static byte[] format(int from, int to, IntFunction<String> formatter) {
        StringBuilder text = new StringBuilder((to - from) * 1024);
        for (int row = from; row < to; row++) {
            text.append(formatter.apply(row)).append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }
}
