package dev.sledlens.cli;

import static dev.sledlens.testing.FixedRun.SHOP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.FixedRun;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program that calls exit() from a callee of main leaves both without an exit record. */
class UnfinishedCallsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void recordRunThatExits() throws IOException {
        Project project = new Project(folder).put("recorded/shop", "shop");
        new FixedRun(SHOP)
                .enter("main")
                .spend(1000)
                .enter("checkout")
                .call("price", 3000)
                .record(project, "log");
    }

    @Test
    void theRowAndTheWarningCountTheCallsThatDidNotReturn() {
        Call call = Call.in(folder, "list", "shop", "--trace", "log");

        assertThat(call.out()).contains("main  1 unfinished call · total 4.0 ms · self 1.0 ms (25%)");
        assertThat(call.errors()).containsOnlyOnce("log: 2 calls had not returned when the log ended");
    }

    @Test
    void theEditorHasItInTheStatusAndShowsNoPopUp() throws IOException {
        try (TestClient client = new Project(folder)
                .add("recorded/shop.c")
                .settings("traces: log")
                .edit()) {
            assertThat(client.open("shop.c").lensesAt("void checkout"))
                    .last()
                    .asString()
                    .endsWith("incomplete");
            assertThat(client.inbox.messages).noneMatch(message -> message.contains("had not returned"));
            assertThat(client.status().get("text").getAsString()).containsPattern("note: .* had not returned");
        }
    }

    @Test
    void adviseWarnsOnce() {
        assertThat(Call.in(folder, "advise", "shop", "--trace", "log").errors()).containsOnlyOnce("had not returned");
    }
}
