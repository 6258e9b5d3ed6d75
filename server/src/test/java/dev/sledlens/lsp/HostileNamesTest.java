package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The names of testdata/workspace/hostile.c, in a binary whose own name is no better. */
class HostileNamesTest {
    private static final String FILE_NAME = "[x](command:evil)<b>`\033[2J";
    private static final Pattern CODE = Pattern.compile("(?s)(?<!`)(`+)(?!`).*?(?<!`)\\1(?!`)");

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void build() throws IOException {
        project = new Project(folder)
                .add("workspace/hostile.c")
                .put("workspace/hostile", "hostile")
                .put("workspace/hostile", FILE_NAME);
        project.path(FILE_NAME).toFile().setExecutable(true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"marked(int x) {", "inlined(int x)", "DTRACE_PROBE"})
    void inAHoverTheyStandOnlyInCode(String piece) throws IOException {
        try (TestClient client = project.edit()) {
            String hover = client.open("hostile.c").hover(piece);

            assertThat(hover)
                    .contains("[run](command:evil)", "[x](command:evil)")
                    .doesNotContain("\033");
            assertThat(CODE.matcher(hover).replaceAll("")).doesNotContain("evil", "<", "`");
            assertThat(hover.lines().filter(line -> line.startsWith("|"))).noneMatch(row -> row.contains("> | "));
        }
    }

    @Test
    void noMessageHoldsALinkOrMarkupAndNothingHoldsAnEscape() throws IOException {
        try (TestClient client = project.edit()) {
            Tab source = client.open("hostile.c");
            source.codeLenses().forEach(lens -> client.run(lens.getCommand()));
            project.write(FILE_NAME, "no longer a binary");
            String status = client.reextract().get("text").getAsString();
            client.status();

            assertThat(client.inbox.messages)
                    .anyMatch(message -> message.startsWith("Error: ") && message.contains("evil"));
            assertThat(String.join("\n", client.inbox.messages)).doesNotContain("](", "<", "\033");
            for (Object shown : List.of(source.lenses(), client.symbols("evil"), client.inbox.log, status)) {
                assertThat(shown.toString()).contains("evil").doesNotContain("\033");
            }
        }
    }
}
