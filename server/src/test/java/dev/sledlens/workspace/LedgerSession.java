package dev.sledlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The set-up of tests that edit a {@link Ledger} under a running server. */
abstract class LedgerSession {
    static final String POST_INT = "int post(int amount) {\n  sink = amount;\n  return sink;\n}\n\n";
    static final String POST_LONG = POST_INT.replace("int amount", "long amount");

    @TempDir
    Path folder;

    Ledger ledger;
    TestClient client;

    @AfterEach
    void stop() throws IOException {
        client.close();
    }

    /** Starts the server on a build, with no file open. */
    void serve(String build) throws IOException {
        ledger = new Ledger(folder, build);
        client = TestClient.start(folder);
    }

    /** The same with the source open and its lenses shown. */
    Tab open(String build) throws IOException {
        ledger = new Ledger(folder, build);
        Tab tab = start();
        assertThat(tab.lenses()).isNotEmpty();
        return tab;
    }

    /** Starts the server on the ledger that the test has prepared, and opens its source. */
    Tab start() throws IOException {
        client = TestClient.start(folder);
        return client.open(ledger.source);
    }

    static List<String> stale(Tab tab) {
        return tab.lenses().stream().filter(lens -> lens.endsWith(" · stale")).toList();
    }
}
