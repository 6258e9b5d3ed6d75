package dev.sledlens.stored;

import static dev.sledlens.stored.StoredFormat.required;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.model.Doubt;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;

/**
 * The doubts of an exported Chrome trace, whose events cannot show what the log lacked. They stand first in the file,
 * under the key that the format keeps for data that viewers ignore.
 */
public record ChromeDoubts(List<Entry> doubts) {
    private static final String KEY = "otherData";
    private static final StoredFormat<ChromeDoubts> FORMAT = new StoredFormat<>("doubt-list", 1, ChromeDoubts.class);

    /**
     * One doubt.
     *
     * @param functions the names that their events have
     * @param onAbsent whether it also holds for the functions without events
     */
    public record Entry(Doubt.Kind kind, String cause, String cure, List<String> functions, boolean onAbsent) {
        public Entry {
            required(kind, "kind");
            required(cause, "cause");
            required(cure, "cure");
            functions = List.copyOf(required(functions, "functions"));
        }

        public Doubt doubt() {
            return new Doubt(kind, cause, cure);
        }
    }

    public ChromeDoubts {
        doubts = List.copyOf(required(doubts, "doubts"));
    }

    /** Empty for any other file. */
    public static ChromeDoubts read(ByteSource trace) {
        if (!FORMAT.recognizes(trace)) {
            return new ChromeDoubts(List.of());
        }
        try (JsonReader json = new JsonReader(new InputStreamReader(trace.stream(), UTF_8))) {
            json.beginObject();
            if (!json.nextName().equals(KEY)) {
                return new ChromeDoubts(List.of());
            }
            return FORMAT.read(ByteSource.of(
                    trace.name(), JsonParser.parseReader(json).toString().getBytes(UTF_8)));
        } catch (IOException | IllegalStateException | JsonParseException malformed) {
            throw new BadInputException(trace.name(), "its list of doubts is damaged or cut short");
        }
    }

    /** As the first member of the trace's object. */
    public void write(JsonWriter json) throws IOException {
        if (!doubts.isEmpty()) {
            json.name(KEY).jsonValue(FORMAT.toJson(this));
        }
    }
}
