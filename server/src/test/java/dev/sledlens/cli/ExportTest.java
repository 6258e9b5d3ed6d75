package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sledlens.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected values are those of testdata/calls/store.cpp. The extension's exports.test.ts has the other tools. */
class ExportTest {
    private static final String HOSTILE = "</script><img src=x onerror=alert(1)>;[a](command:b)|`*{{data}} 7";

    @TempDir
    Path root;

    @BeforeEach
    void copyProgram() throws IOException {
        Project.store(root);
    }

    private Call export(String trace, String format, String output, String... options) {
        Stream<String> call = Stream.of("export", "store", "--trace", trace, "--format", format, "-o", output);
        return Call.in(root, Stream.concat(call, Stream.of(options)).toArray(String[]::new));
    }

    private String exported(String format, String... options) throws IOException {
        export("xray-log.store", format, "out", options).quietOut();
        return Files.readString(root.resolve("out"));
    }

    private static Map<String, Long> stacks(String folded) {
        return folded.lines()
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1))));
    }

    private List<JsonObject> events(String... options) throws IOException {
        return JsonParser.parseString(exported("chrome", options))
                .getAsJsonObject()
                .getAsJsonArray("traceEvents")
                .asList()
                .stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    @Test
    void foldedStacksHaveSelfTimeInNanoseconds() throws IOException {
        Map<String, Long> stacks = stacks(exported("folded"));
        assertThat(stacks.get("main;serve(long);store(long);flush()")).isBetween(200_000_000L, 210_000_000L);
        assertThat(stacks.get("main;serve(long);store(long)")).isBetween(10_000_000L, 12_000_000L);
        assertThat(stacks.get("main" + ";descend(int)".repeat(5))).isBetween(2_000_000L, 2_400_000L);
        assertThat(stacks).containsKey("main;" + HOSTILE.replace(';', ':').replace(" 7", "_7"));
    }

    @Test
    void selfTimesAddUpToTheOutermostCalls() throws IOException {
        double outermost = events().stream()
                .filter(event -> event.get("name").getAsString().matches("main|worker.*"))
                .mapToDouble(event -> event.get("dur").getAsDouble() * 1000)
                .sum();
        assertThat(stacks(exported("folded")).values().stream()
                        .mapToDouble(self -> self)
                        .sum())
                .isCloseTo(outermost, within(50.0));
    }

    @Test
    void chromeEventsAreSingleCallsAndCanBeNarrowedToAThread() throws IOException {
        List<JsonObject> events = events();
        assertThat(events)
                .map(event -> event.get("name").getAsString())
                .contains(HOSTILE)
                .filteredOn("store(long)"::equals)
                .hasSize(22);
        Map<Long, JsonObject> byArgument = events.stream()
                .filter(event -> event.has("args"))
                .collect(Collectors.toMap(
                        event -> event.getAsJsonObject("args").get("argument").getAsLong(), event -> event));
        assertThat(byArgument.get(42L).get("dur").getAsDouble()).isBetween(201_000.0, 210_000.0);

        String worker = byArgument.get(100L).get("tid").getAsString();
        assertThat(events("--thread", worker)).hasSize(12);
        assertThat(stacks(exported("folded", "--thread", worker)).keySet())
                .hasSize(3)
                .allMatch(stack -> stack.startsWith("worker"));
    }

    @Test
    void theHtmlFileKeepsNamesAsDataAndHasNoLocalPath() throws IOException {
        String html = exported("html");
        assertThat(html.split("</script>", -1)).hasSize(3);
        assertThat(html).doesNotContain("<img", root.toString()).contains("{{data}} 7", "Mike Bostock");
    }

    @Test
    void aSavedProfileGivesTheSameStacksAndSaysWhatItLacks() throws IOException {
        Map<String, Long> fromLog = stacks(exported("folded"));
        export("xray-log.store", "profile", "saved.json").quietOut();
        export("saved.json", "folded", "again").quietOut();
        assertThat(stacks(Files.readString(root.resolve("again")))).containsOnlyKeys(fromLog.keySet());

        assertThat(export("saved.json", "chrome", "out").errors()).contains("has no single calls");
        assertThat(stacks(Files.readString(root.resolve("out")))).isEqualTo(fromLog);
    }

    @Test
    void aFailedExportHarmsNoFile() throws IOException {
        byte[] log = Files.readAllBytes(root.resolve("xray-log.store"));
        for (String input : List.of("xray-log.store", "store")) {
            assertThat(export("xray-log.store", "folded", input).errors()).contains("is the input");
        }
        assertThat(root.resolve("xray-log.store")).hasBinaryContent(log);
        assertThat(export("xray-log.store", "html", "missing/out").errors()).contains("its folder does not exist");
        assertThat(export("xray-log.store", "folded", "out", "--thread", "1").status())
                .isEqualTo(1);
        assertThat(export("xray-log.store", "svg", "out").errors()).contains("folded, pprof, chrome, html, profile");
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("store", "store.cpp", "xray-log.store");
    }
}
