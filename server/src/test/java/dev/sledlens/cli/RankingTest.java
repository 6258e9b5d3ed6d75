package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The orders and forms of {@code list --trace}. The expected values are those of testdata/calls/store.cpp. */
class RankingTest {
    @TempDir
    Path root;

    @BeforeEach
    void copyProgram() throws IOException {
        Project.store(root);
    }

    private static String[] list(String... options) {
        return Stream.concat(Stream.of("list", "store", "--trace", "xray-log.store"), Stream.of(options))
                .toArray(String[]::new);
    }

    private List<String> top(String order, int count) {
        return Call.in(root, list("--json", "--sort", order, "--top", "" + count))
                .columns("name");
    }

    @Test
    void ranksInEachOrder() {
        assertThat(top("total", 3)).containsExactly("main", "store(long)", "serve(long)");
        assertThat(top("self", 1)).containsExactly("flush()");
        assertThat(top("calls", 3)).containsExactly("store(long)", "checksum()", "descend(int)");
        assertThat(top("MAX", 4)).containsExactly("main", "serve(long)", "store(long)", "flush()");
        assertThat(top("self", 99)).endsWith("unused()");
    }

    @Test
    void listsOneThreadsCalls() {
        String worker =
                Call.in(root, "calls", "store", "--trace", "xray-log.store", "--name", "worker", "--json")
                        .json()
                        .stream()
                        .filter(row -> row.has("thread"))
                        .findFirst()
                        .orElseThrow()
                        .get("thread")
                        .getAsString();
        assertThat(Call.in(root, list("--json", "--thread", worker)).columns("name", "calls"))
                .containsExactly("worker(void*)\t1", "serve(long)\t1", "store(long)\t10");

        Call unknown = Call.in(root, list("--thread", "1"));
        assertThat(unknown.status()).isEqualTo(1);
        assertThat(unknown.errors()).contains("has no thread 1; it has ", worker + " (12 calls)");
    }

    @Test
    void refusesAWrongCall() {
        assertThat(Call.in(root, list("--sort", "fastest")).errors()).contains("is none of total, self, calls, max");
        assertThat(Call.in(root, list("--top", "0")).status()).isEqualTo(2);
        Call withoutTrace = Call.in(root, "list", "store", "--sort", "self");
        assertThat(withoutTrace.status()).isEqualTo(2);
        assertThat(withoutTrace.errors()).contains("--trace");
    }

    @Test
    void alignsColumnsOnATerminalAlone() {
        List<String> lines = Call.onTerminal(root, list())
                .quietOut()
                .replaceAll("\033\\[\\d+m", "")
                .lines()
                .toList();
        int source = lines.get(0).indexOf("source");
        assertThat(lines.subList(1, lines.size())).hasSize(15).allMatch(line -> line.startsWith("store.cpp:", source));
        assertThat(Call.in(root, list("--name", "flush")).quietOut())
                .matches("#\\d+  flush\\(\\)  1 call · median 200 ms · .*  store.cpp:10\n");
    }

    @Test
    void showsProgressOnlyOfLongWorkAndErasesIt() {
        StringWriter screen = new StringWriter();
        AtomicLong nanoTime = new AtomicLong();
        ProgressLine progress = new ProgressLine(new PrintWriter(screen), nanoTime::get);
        progress.report(1, 4);
        progress.erase();
        assertThat(screen.toString()).isEmpty();

        nanoTime.set(1_000_000_000);
        progress.report(2, 4);
        progress.erase();
        assertThat(screen.toString()).endsWith("50%\r\033[K");
    }
}
