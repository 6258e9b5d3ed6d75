package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Puts the functions of some binaries in order, and prints them on all cores. */
final class Listing {
    private static final int BLOCK = 512;
    private static final int BLOCKS_AT_ONCE = 16;

    private record Row(FunctionLines lines, int function) {}

    private final Snapshot snapshot;
    private final boolean json;
    private final List<Row> rows = new ArrayList<>();

    Listing(Snapshot snapshot, boolean json) {
        this.snapshot = snapshot;
        this.json = json;
    }

    void add(LoadedBinary binary, int[] functions) {
        FunctionLines lines = new FunctionLines(snapshot, binary, functions);
        for (int function : functions) {
            rows.add(new Row(lines, function));
        }
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    void print(Terminal terminal) {
        if (snapshot.trace() != null) {
            rows.sort(Comparator.comparingDouble(row -> -row.lines.totalTime(row.function)));
        }
        for (int first = 0; first < rows.size(); first += BLOCK * BLOCKS_AT_ONCE) {
            List<Row> batch = rows.subList(first, Math.min(first + BLOCK * BLOCKS_AT_ONCE, rows.size()));
            byte[][] blocks = new byte[(batch.size() + BLOCK - 1) / BLOCK][];
            Parallel.forEach(
                    blocks.length,
                    Progress.NONE,
                    i -> blocks[i] = format(batch.subList(i * BLOCK, Math.min((i + 1) * BLOCK, batch.size()))));
            for (byte[] block : blocks) {
                terminal.write(block);
            }
        }
    }

    private byte[] format(List<Row> block) {
        StringBuilder text = new StringBuilder(block.size() * 1024);
        FunctionLines.Writer writer = block.get(0).lines.writer();
        FunctionLines current = block.get(0).lines;
        for (Row row : block) {
            if (row.lines != current) {
                current = row.lines;
                writer = current.writer();
            }
            text.append(json ? writer.json(row.function) : writer.text(row.function))
                    .append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }
}
