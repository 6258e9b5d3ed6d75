package dev.sledlens.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientSettingsTest {
    @TempDir
    Path root;

    @BeforeEach
    void writeFile() throws IOException {
        Files.writeString(root.resolve(SettingsLoader.FILE_NAME), "binaries: app\ntraces: log\ninlayHints: false\n");
    }

    @Test
    void theLaterLayerWinsKeyByKey() {
        Settings settings = load(
                        "{binaries: ['first'], noSledLenses: 'all'}",
                        "{binaries: [{path: 'second', objectId: 3}], inlayHints: true}")
                .settings();

        assertThat(settings.binaries())
                .containsExactly(new BinarySetting(PathPattern.of(root, "second"), 3, null, null));
        assertThat(settings.traces()).containsExactly(PathPattern.of(root, "log"));
        assertThat(settings.noSledLenses()).isEqualTo(NoSledLenses.ALL);
        assertThat(settings.inlayHints()).isTrue();
    }

    @Test
    void emptyValuesLeaveTheFilesInForce() {
        assertThat(load("{binaries: [], traces: '', sourceMap: {}, inlayHints: null}"))
                .isEqualTo(load());
    }

    @Test
    void theClientsOwnKeysAreNoProblem() {
        assertThat(load("{java: {home: '/jdk'}, serverPath: 'x', trace: {server: 'off'}, 'trace.server': 'off'}"))
                .isEqualTo(load());
    }

    @Test
    void aFaultIsReportedOnceAndCostsOnlyItself() {
        String layer = "{binary: 'other', inlayHints: 1.5, noSledLenses: 'off'}";
        LoadedSettings loaded = load(layer, layer);

        assertThat(loaded.problems())
                .extracting(SettingsProblem::describe)
                .containsExactly(
                        "editor settings: unknown key \"binary\"; did you mean \"binaries\"?",
                        "editor settings: inlayHints: expected true or false, found \"1.5\"");
        assertThat(loaded.settings().inlayHints()).isFalse();
        assertThat(loaded.settings().noSledLenses()).isEqualTo(NoSledLenses.OFF);
    }

    private LoadedSettings load(String... layers) {
        return SettingsLoader.load(
                root,
                Stream.of(layers)
                        .map(json -> new Gson().fromJson(json, new TypeToken<Map<String, Object>>() {}))
                        .toList());
    }
}
