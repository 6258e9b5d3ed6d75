package dev.sledlens.bench;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sledlens.bench.Connection.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** Checks a distribution's kernel against binutils and its own source, and times the first lens against gdb. */
final class Kernel {
    private static final String SOURCE = "kernel/sched/core.c";
    private static final String GDB = "gdb's first `info line`";

    /** The entries of the ftrace table, from the bytes between its two symbols. */
    private static final String TABLE =
            """
            bound() { nm vmlinux | awk -v name="$1" '$3 == name { print "0x" $1 }'; }
            start=$(bound __start_mcount_loc)
            read -r address offset < <(objdump -h vmlinux | awk '$2 == ".init.data" { print "0x" $4, "0x" $6 }')
            od -An -v -w8 -tx8 -j $((offset + start - address)) -N $(($(bound __stop_mcount_loc) - start)) vmlinux
            """;

    private record Code(long size, Set<String> names) {}

    private Kernel() {}

    /** The corpus is the folder that bench/fetch-kernel fills. */
    static void run(Corpus kernel, int runs) throws IOException {
        checkSites(kernel);
        Path source = kernel.folder().resolve(SOURCE);
        Table table = new Table();
        for (int run = 0; run < runs; run++) {
            table.add(GDB, kernel.measure("gdb -nx -batch -ex 'info line " + SOURCE + ":5000' vmlinux"));
            try (Editor editor = new Editor(kernel, "")) {
                editor.open(source);
                CompletableFuture<Answer> lenses = editor.lenses(source);
                double first = Editor.secondsTo(lenses, editor.launched);
                table.add("Launch to lenses in " + SOURCE, new Cost(first, editor.peakMegabytes()), GDB);
                checkLenses(lenses.join().result().getAsJsonArray().asList(), Files.readAllLines(source));
            }
        }
        table.print();
    }

    private static void checkSites(Corpus kernel) throws IOException {
        Map<Long, String> listed = new HashMap<>();
        for (String line :
                kernel.run("\"$SLEDLENS\" sites --json vmlinux").lines().toList()) {
            JsonObject row = JsonParser.parseString(line).getAsJsonObject();
            if (row.get("mechanism").getAsString().equals("mcount")) {
                JsonElement symbol = row.get("symbol");
                listed.put(
                        hex(row.get("address").getAsString().substring(2)),
                        symbol.isJsonNull() ? "" : symbol.getAsString());
            }
        }
        List<Long> entries = kernel.run(TABLE).lines().map(Kernel::hex).toList();
        require(listed.keySet().equals(new HashSet<>(entries)), "the sites differ from the ftrace table");
        NavigableMap<Long, Code> symbols = symbols(kernel);
        listed.forEach((address, symbol) -> {
            Map.Entry<Long, Code> before = symbols.floorEntry(address);
            boolean inside =
                    address - before.getKey() < Math.max(before.getValue().size(), 1);
            require(
                    inside ? before.getValue().names().contains(symbol) : symbol.isEmpty(),
                    "nm does not have 0x" + Long.toHexString(address) + " in \"" + symbol + "\"");
        });
        System.out.printf(
                "All %,d entries of the ftrace table are listed, each in the symbol that nm gives; %,d lie in none.%n%n",
                entries.size(), listed.values().stream().filter(String::isEmpty).count());
    }

    private static NavigableMap<Long, Code> symbols(Corpus kernel) throws IOException {
        NavigableMap<Long, Code> symbols = new TreeMap<>();
        for (String line : kernel.run("nm -S vmlinux | grep ' [tTwW] '").lines().toList()) {
            List<String> fields = List.of(line.split(" ", -1));
            Code code = new Code(
                    fields.size() == 4 ? hex(fields.get(1)) : 0,
                    new HashSet<>(fields.subList(fields.size() - 1, fields.size())));
            symbols.merge(hex(fields.get(0)), code, (first, alias) -> {
                first.names().addAll(alias.names());
                return new Code(Math.max(first.size(), alias.size()), first.names());
            });
        }
        return symbols;
    }

    private static void checkLenses(List<JsonElement> lenses, List<String> source) {
        List<String> shown = new ArrayList<>();
        for (JsonElement lens : lenses) {
            shown.add(Editor.title(lens) + " above "
                    + source.get(Editor.line(lens) - 1).strip());
        }
        for (String wanted : List.of(
                "ftrace · as finish_task_switch.isra.0 above static struct rq *finish_task_switch(",
                "tracepoint sched_switch · 1 site above trace_sched_switch(")) {
            require(shown.stream().anyMatch(lens -> lens.startsWith(wanted)), "there is no lens " + wanted);
        }
    }

    private static long hex(String digits) {
        return Long.parseUnsignedLong(digits.strip(), 16);
    }

    private static void require(boolean holds, String failure) {
        if (!holds) {
            throw new IllegalStateException(failure);
        }
    }
}
