package dev.sledlens.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the schema and the manual in step with the reader. */
class SettingsDocsTest {
    @Test
    void theSchemaHasTheReadersKeysAndWords() throws IOException {
        JsonObject schema = JsonParser.parseString(doc("sledlens.schema.json")).getAsJsonObject();
        JsonObject keys = schema.getAsJsonObject("properties");
        JsonObject entry = schema.getAsJsonObject("definitions")
                .getAsJsonObject("binary")
                .getAsJsonArray("anyOf")
                .get(1)
                .getAsJsonObject();

        assertThat(keys.keySet()).containsExactlyElementsOf(SettingsReader.KEYS);
        assertThat(entry.getAsJsonObject("properties").keySet()).containsExactlyElementsOf(SettingsReader.BINARY_KEYS);
        for (JsonElement word : keys.getAsJsonObject("noSledLenses").getAsJsonArray("enum")) {
            assertThat(SettingsLoader.check(TestData.REPOSITORY, "noSledLenses: " + word))
                    .isEmpty();
        }
    }

    @Test
    void theManualNamesEveryKeyAndItsExamplesAreValid() throws IOException {
        String manual = doc("settings.md");

        assertThat(SettingsReader.KEYS).allSatisfy(key -> assertThat(manual).contains("`" + key + "`"));
        assertThat(SettingsReader.BINARY_KEYS)
                .allSatisfy(key -> assertThat(manual).contains("`" + key + "`"));
        assertThat(Pattern.compile("(?s)```yaml\n(.*?)```").matcher(manual).results())
                .isNotEmpty()
                .allSatisfy(example -> assertThat(SettingsLoader.check(TestData.REPOSITORY, example.group(1)))
                        .isEmpty());
    }

    private static String doc(String name) throws IOException {
        return Files.readString(TestData.REPOSITORY.resolve("docs").resolve(name));
    }
}
