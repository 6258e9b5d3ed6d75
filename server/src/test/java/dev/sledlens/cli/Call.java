package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One run of the command line, in this process. */
record Call(int status, String out, String errors) {
    static Call in(Path folder, String... arguments) {
        return run(folder, false, arguments);
    }

    static Call onTerminal(Path folder, String... arguments) {
        return run(folder, true, arguments);
    }

    private static Call run(Path folder, boolean watched, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = Sledlens.run(
                arguments, folder, new Terminal(out, errors, new Terminal.Display(watched, false, watched)));
        return new Call(status, out.toString(UTF_8), errors.toString(UTF_8).replace(folder + "/", ""));
    }

    /** Of a call that went without any complaint. */
    String quietOut() {
        assertThat(errors).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    List<JsonObject> json() {
        assertThat(status).as(errors).isZero();
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    /** The values of some keys of each JSON line, parted by tabs. */
    List<String> columns(String... keys) {
        return json().stream()
                .map(row -> Arrays.stream(keys).map(key -> text(row.get(key))).collect(Collectors.joining("\t")))
                .toList();
    }

    private static String text(JsonElement value) {
        if (value.isJsonArray()) {
            return value.getAsJsonArray().asList().stream().map(Call::text).collect(Collectors.joining(", "));
        }
        return value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }
}
