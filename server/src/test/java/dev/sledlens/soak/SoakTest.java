package dev.sledlens.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Requests, edits and cancellations go to a server process while its binary changes in every way. Set the length with
 * -Dsoak.rounds=200, and the JDK with -Dsoak.java=FOLDER.
 */
class SoakTest {
    private static final int ROUNDS = Integer.getInteger("soak.rounds", 6);
    private static final List<String> BUILDS = List.of("first", "second");

    private enum Change {
        RELINK,
        OVERWRITE,
        TRUNCATE,
        DELETE
    }

    private final Random ofEditor = new Random(1);
    private final Random ofBuilder = new Random(2);
    private final Map<String, Integer> answers = new TreeMap<>();
    private Builds builds;
    private TestClient client;
    private Tab tab;
    private int edits;

    @Test
    void everyRequestIsAnsweredFromOneBuild(@TempDir Path folder) throws IOException {
        builds = new Builds(Files.createDirectory(folder.resolve("build")).resolve("ledger"), Builds.MEDIUM);
        builds.relink("first");
        try (ServerProcess server = new ServerProcess(folder)) {
            client = server.client.initialize(TestClient.params(folder));
            openWithBothVersionsSeen(folder.resolve("ledger.cpp"));
            loadTrace(folder.resolve("trace.json"));
            for (int round = 0; round < ROUNDS; round++) {
                CompletableFuture<String> lastBuild =
                        CompletableFuture.supplyAsync(this::changeInEveryWay, work -> new Thread(work).start());
                while (!lastBuild.isDone()) {
                    typeAndAsk();
                }
                TestClient.eventually(() -> assertThat(TestClient.answer(
                                new Questions(client, tab).lenses().source()))
                        .isEqualTo(lastBuild.join()));
            }
            client.status();
            TestClient.eventually(() -> assertThat(server.output.firstUnanswered())
                    .as("the first request without an answer")
                    .isGreaterThan(server.output.lastAnswered()));
            client.close();
            server.assertEndsCleanly(0);
            assertThat(answers.keySet()).containsExactlyInAnyOrderElementsOf(BUILDS);
            System.out.printf(
                    "%d rounds on %s: %d edits, %d requests, %d answered as cancelled; answers checked: %s%n",
                    ROUNDS,
                    ServerProcess.JAVA_HOME,
                    edits,
                    server.output.lastAnswered(),
                    server.output.cancelled(),
                    answers);
        }
    }

    /** So that the server knows the text of either build. */
    private void openWithBothVersionsSeen(Path source) throws IOException {
        Files.copy(TestData.path("edits/next/ledger.cpp"), source);
        tab = client.open(source);
        tab.lenses();
        // The first build is copied aside only once the server is idle, and a later one of this size before it is used.
        client.reextract();
        tab.setText(Files.readString(TestData.path("edits/ledger.cpp")));
        tab.save();
    }

    /** A trace with names, which holds for either build. */
    private void loadTrace(Path trace) throws IOException {
        String call = "{\"ph\": \"X\", \"name\": \"main\", \"pid\": 1, \"tid\": 1, \"ts\": %d, \"dur\": 5}";
        Files.writeString(trace, "[" + call.formatted(0) + "," + call.formatted(10) + "]");
        client.command("sledlens.loadTrace", trace.toString());
    }

    private void typeAndAsk() {
        if (tab.lineOf("volatile") > ofEditor.nextInt(10)) {
            tab.replace("\nvolatile", "volatile");
        } else {
            tab.replace("volatile", "\nvolatile");
        }
        edits++;
        Questions questions = new Questions(client, tab);
        List<Supplier<Questions.Asked>> all = new ArrayList<>(
                List.of(questions::lenses, questions::hover, questions::hints, questions::details, questions::symbol));
        Collections.shuffle(all, ofEditor);
        if (ofEditor.nextInt(20) == 0) {
            var unused = client.server
                    .getWorkspaceService()
                    .executeCommand(new ExecuteCommandParams("sledlens.reextract", List.of()));
        }
        List<Questions.Asked> waiting = new ArrayList<>();
        for (Supplier<Questions.Asked> question : all) {
            Questions.Asked asked = question.get();
            if (ofEditor.nextInt(5) == 0) {
                asked.request().cancel(true);
            } else {
                waiting.add(asked);
            }
        }
        waiting.forEach(asked -> answers.merge(TestClient.answer(asked.source()), 1, Integer::sum));
        Builds.pause(5);
    }

    /** Returns the build that it leaves. */
    private String changeInEveryWay() {
        List<Change> changes = new ArrayList<>(List.of(Change.values()));
        Collections.shuffle(changes, ofBuilder);
        String build = "";
        for (Change change : changes) {
            build = BUILDS.get(ofBuilder.nextInt(2));
            Builds.pause(ofBuilder.nextInt(250));
            try {
                apply(change, build);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return build;
    }

    private void apply(Change change, String build) throws IOException {
        switch (change) {
            case RELINK -> builds.relink(build);
            case OVERWRITE -> builds.overwrite(build);
            case TRUNCATE, DELETE -> {
                if (change == Change.DELETE) {
                    Files.delete(builds.binary());
                } else {
                    builds.truncate(ofBuilder.nextInt(4000));
                }
                Builds.pause(ofBuilder.nextInt(250));
                builds.overwrite(build);
            }
        }
    }
}
