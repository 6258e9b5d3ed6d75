package dev.sledlens.xray;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table as {@code llvm-xray extract} does, byte for byte. Each core names and formats a block of functions,
 * then waits for that block's turn at the output.
 */
public final class MapWriter {
    private static final int FUNCTIONS_PER_BLOCK = 1024;
    private static final int MAX_BUFFERED_BYTES = 4 << 20;

    private final SledTable table;
    private final Supplier<IntFunction<byte[]>> names;
    private final OutputStream out;
    private final int blockCount;
    private final AtomicInteger nextBlock = new AtomicInteger();
    private int blocksWritten;
    private @Nullable Throwable failure;

    private MapWriter(SledTable table, Supplier<IntFunction<byte[]>> names, OutputStream out) {
        this.table = table;
        this.names = names;
        this.out = out;
        this.blockCount = (table.functionCount() + FUNCTIONS_PER_BLOCK - 1) / FUNCTIONS_PER_BLOCK;
    }

    /**
     * Writes the whole map, and leaves the stream open.
     *
     * @param names gives each thread its own way from a function of the table to its name, empty for none
     */
    public static void write(SledTable table, Supplier<IntFunction<byte[]>> names, OutputStream out)
            throws IOException {
        out.write(MapLines.ascii(table.sledCount() == 0 ? "---\n[]\n" : "---\n"));
        new MapWriter(table, names, out).writeOnAllCores();
        out.write(MapLines.ascii("...\n"));
        out.flush();
    }

    private void writeOnAllCores() throws IOException {
        List<Thread> others = new ArrayList<>();
        for (int i = 1; i < Math.min(Runtime.getRuntime().availableProcessors(), blockCount); i++) {
            Thread thread = new Thread(this::work, "map-writer");
            thread.start();
            others.add(thread);
        }
        work();
        try {
            for (Thread thread : others) {
                thread.join();
            }
        } catch (InterruptedException interrupted) {
            cancel();
        }
        rethrowFailure();
    }

    private void work() {
        try {
            IntFunction<byte[]> naming = names.get();
            MapLines lines = new MapLines(table);
            for (int block = nextBlock.getAndIncrement(); block < blockCount; block = nextBlock.getAndIncrement()) {
                int end = Math.min((block + 1) * FUNCTIONS_PER_BLOCK, table.functionCount());
                for (int function = block * FUNCTIONS_PER_BLOCK; function < end; function++) {
                    format(function, naming.apply(function), lines, block);
                }
                writeInTurn(lines, block);
                passTurn();
            }
        } catch (InterruptedException interrupted) {
            cancel();
        } catch (IOException | RuntimeException | Error thrown) {
            fail(thrown);
        }
    }

    private void format(int function, byte[] name, MapLines lines, int block) throws IOException, InterruptedException {
        byte[] id = MapLines.ascii(Integer.toString(table.patchedId(function)));
        byte[] quotedName = YamlScalar.quote(name);
        for (int sled = table.firstSled(function); sled < table.endSled(function); sled++) {
            lines.add(sled, function, id, quotedName);
            if (lines.size() > MAX_BUFFERED_BYTES) {
                writeInTurn(lines, block);
            }
        }
    }

    private synchronized void writeInTurn(MapLines lines, int block) throws IOException, InterruptedException {
        while (blocksWritten != block && failure == null) {
            wait();
        }
        rethrowFailure();
        lines.drainTo(out);
    }

    private synchronized void passTurn() {
        blocksWritten++;
        notifyAll();
    }

    private void cancel() {
        fail(new CancellationException());
        Thread.currentThread().interrupt();
    }

    private synchronized void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
        notifyAll();
    }

    private synchronized void rethrowFailure() throws IOException {
        if (failure instanceof IOException io) {
            throw io;
        }
        if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (failure instanceof Error error) {
            throw error;
        }
    }
}
