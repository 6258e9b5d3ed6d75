package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.InOrder;
import dev.sledlens.bytes.Progress;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Formats the rows of a listing on all cores, and prints them in order. */
final class ParallelPrinter {
    private static final int BLOCK = 64;

    private ParallelPrinter() {}

    /** {@code formatters} gives each thread its own way from a row's index to its line. */
    static void print(int rows, Supplier<IntFunction<String>> formatters, Terminal terminal) {
        ThreadLocal<IntFunction<String>> formatter = ThreadLocal.withInitial(formatters);
        InOrder.forEach((rows + BLOCK - 1) / BLOCK, Progress.NONE, (block, awaitTurn) -> {
            byte[] text = format(block * BLOCK, Math.min((block + 1) * BLOCK, rows), formatter.get());
            return () -> terminal.write(text);
        });
    }

    private static byte[] format(int from, int to, IntFunction<String> formatter) {
        StringBuilder text = new StringBuilder((to - from) * 1024);
        for (int row = from; row < to; row++) {
            text.append(formatter.apply(row)).append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }
}
