package dev.sledlens.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged program against LLVM's tools, on googletest's 8,178 instrumented functions. */
@Tag("toolchain")
class RealProgramIT {
    private static final String SLEDLENS = "'" + TestData.REPOSITORY.resolve("sledlens") + "'";

    @TempDir
    Path folder;

    private final String real = "'" + Shell.realProgram() + "'";

    @ParameterizedTest
    @ValueSource(strings = {"", "-s", "-s --no-demangle"})
    void extractEqualsLlvmXray(String flags) throws IOException {
        Shell.run(folder, "llvm-xray extract " + flags + " " + real + " >theirs");
        Shell.run(folder, SLEDLENS + " extract " + flags + " " + real + " >ours");
        assertThat(Files.size(folder.resolve("theirs"))).isGreaterThan(2_000_000);
        assertThat(Files.mismatch(folder.resolve("ours"), folder.resolve("theirs")))
                .isEqualTo(-1);
    }

    @Test
    void everyFunctionIsWhereTheSymbolizerSaysItStarts() throws IOException {
        List<JsonObject> functions = functions();
        List<JsonObject> frames = outermostFrames(functions);
        List<String> ours = new ArrayList<>();
        List<String> theirs = new ArrayList<>();
        for (int i = 0; i < functions.size(); i++) {
            JsonObject function = functions.get(i);
            JsonObject frame = frames.get(i);
            if (frame.get("StartLine").getAsInt() != 0) {
                Path file = Path.of(frame.get("StartFileName").getAsString()).normalize();
                theirs.add(function.get("id") + " \"" + file + "\":" + frame.get("StartLine"));
                ours.add(function.get("id") + " " + function.get("file") + ":" + function.get("line"));
            }
        }
        assertThat(theirs).hasSizeGreaterThan(8000);
        assertThat(ours).isEqualTo(theirs);
    }

    @Test
    void everyExitIsOnTheLineOfTheSymbolizersOutermostFrame() throws IOException {
        List<JsonObject> exits = new ArrayList<>();
        for (JsonObject function : functions()) {
            for (JsonElement sled : function.getAsJsonArray("sleds")) {
                boolean isExit =
                        sled.getAsJsonObject().get("kind").getAsString().endsWith("exit");
                if (isExit && !function.get("line").isJsonNull()) {
                    exits.add(sled.getAsJsonObject());
                }
            }
        }
        List<JsonObject> frames = outermostFrames(exits);
        List<String> ours = new ArrayList<>();
        List<String> theirs = new ArrayList<>();
        for (int i = 0; i < exits.size(); i++) {
            int line = frames.get(i).get("Line").getAsInt();
            theirs.add(exits.get(i).get("address") + " " + (line == 0 ? null : line));
            ours.add(exits.get(i).get("address") + " " + exits.get(i).get("line"));
        }
        assertThat(theirs).hasSizeGreaterThan(8000);
        assertThat(ours).isEqualTo(theirs);
    }

    private List<JsonObject> functions() {
        return objects(Shell.run(folder, SLEDLENS + " list --json " + real));
    }

    private List<JsonObject> outermostFrames(List<JsonObject> sites) throws IOException {
        Files.write(
                folder.resolve("addresses"),
                sites.stream().map(site -> site.get("address").getAsString()).toList());
        List<JsonObject> outermost = new ArrayList<>();
        for (JsonObject answer :
                objects(Shell.run(folder, "llvm-symbolizer --output-style=JSON <addresses -e " + real))) {
            JsonArray frames = answer.getAsJsonArray("Symbol");
            outermost.add(frames.get(frames.size() - 1).getAsJsonObject());
        }
        return outermost;
    }

    private static List<JsonObject> objects(String lines) {
        return lines.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }
}
