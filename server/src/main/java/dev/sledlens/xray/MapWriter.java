package dev.sledlens.xray;

import dev.sledlens.bytes.InOrder;
import dev.sledlens.bytes.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Writes a table as {@code llvm-xray extract} does, byte for byte. Each core names and formats blocks of functions. */
public final class MapWriter {
    private static final int FUNCTIONS_PER_BLOCK = 64;
    private static final int MAX_BUFFERED_BYTES = 1 << 20;

    private final SledTable table;
    private final ThreadLocal<IntFunction<byte[]>> names;
    private final OutputStream out;

    private MapWriter(SledTable table, Supplier<IntFunction<byte[]>> names, OutputStream out) {
        this.table = table;
        this.names = ThreadLocal.withInitial(names);
        this.out = out;
    }

    /**
     * Writes the whole map, and leaves the stream open.
     *
     * @param names gives each thread its own way from a function of the table to its name, empty for none
     */
    public static void write(SledTable table, Supplier<IntFunction<byte[]>> names, OutputStream out)
            throws IOException {
        out.write(MapLines.ascii(table.sledCount() == 0 ? "---\n[]\n" : "---\n"));
        int blocks = (table.functionCount() + FUNCTIONS_PER_BLOCK - 1) / FUNCTIONS_PER_BLOCK;
        try {
            InOrder.forEach(blocks, Progress.NONE, new MapWriter(table, names, out)::format);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        out.write(MapLines.ascii("...\n"));
        out.flush();
    }

    private Runnable format(int block, Runnable awaitTurn) {
        IntFunction<byte[]> naming = names.get();
        MapLines lines = new MapLines(table);
        int end = Math.min((block + 1) * FUNCTIONS_PER_BLOCK, table.functionCount());
        for (int function = block * FUNCTIONS_PER_BLOCK; function < end; function++) {
            byte[] id = MapLines.ascii(Integer.toString(table.patchedId(function)));
            byte[] quotedName = YamlScalar.quote(naming.apply(function));
            for (int sled = table.firstSled(function); sled < table.endSled(function); sled++) {
                lines.add(sled, function, id, quotedName);
                if (lines.size() > MAX_BUFFERED_BYTES) {
                    awaitTurn.run();
                    drain(lines);
                }
            }
        }
        return () -> drain(lines);
    }

    private void drain(MapLines lines) {
        try {
            lines.drainTo(out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
