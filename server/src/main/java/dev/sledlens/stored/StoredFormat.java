package dev.sledlens.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileChangedException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/**
 * A JSON document that begins with the name and version of its format. Its contents are records, whose component names
 * are the keys and whose constructors refuse what cannot be true.
 */
final class StoredFormat<T> {
    /** The format's name is the first key, so that a file is told by its start. */
    private static final int START_SIZE = 128;

    private static final Gson GSON = new GsonBuilder()
            .setStrictness(Strictness.STRICT)
            .disableHtmlEscaping()
            .create();

    private record Envelope(@Nullable String format, int version) {}

    private final String noun;
    private final int version;
    private final Class<T> type;

    StoredFormat(String noun, int version, Class<T> type) {
        this.noun = noun;
        this.version = version;
        this.type = type;
    }

    /** Whether a file means to be of this format, however damaged the rest is. */
    boolean recognizes(ByteSource source) {
        return new String(source.bytes(0, (int) Math.min(source.size(), START_SIZE)), UTF_8)
                .contains('"' + name() + '"');
    }

    T read(ByteSource source) {
        if (!recognizes(source)) {
            throw new BadInputException(source.name(), "is not a " + noun + " that Sledlens wrote");
        }
        int written = parse(source, Envelope.class).version();
        if (written != version) {
            throw new BadInputException(
                    source.name(),
                    "is a " + noun + " of version " + written + ", and this Sledlens reads version " + version
                            + (written > version ? "; update Sledlens" : ""));
        }
        return parse(source, type);
    }

    void write(T contents, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        // A line for each element keeps the differences small in version control. No string holds a bare quote.
        text.write(toJson(contents).replaceAll("(?<=[\\[,])\\{\"(?=\\w+\":)", "\n{\""));
        text.write('\n');
        text.flush();
    }

    /** The envelope's keys go in front of those of the contents, in one object. */
    String toJson(T contents) {
        return "{\"format\":\"" + name() + "\",\"version\":" + version + ","
                + GSON.toJson(contents).substring(1);
    }

    private String name() {
        return "sledlens-" + noun;
    }

    private <R> R parse(ByteSource source, Class<R> wanted) {
        try {
            return required(GSON.fromJson(new InputStreamReader(source.stream(), UTF_8), wanted), "contents");
        } catch (BadInputException | FileChangedException unreadable) {
            throw unreadable;
        } catch (JsonParseException malformed) {
            throw new BadInputException(source.name(), "the " + noun + " is damaged or cut short");
        } catch (RuntimeException refused) {
            // gson wraps what a record's constructor throws.
            Throwable cause = refused.getCause() != null ? refused.getCause() : refused;
            throw new BadInputException(
                    source.name(),
                    "the " + noun + " is damaged" + (cause instanceof Impossible ? ": " + cause.getMessage() : ""));
        }
    }

    /** For a record's constructor, since gson passes null for a key that is missing. */
    static <V> V required(@Nullable V value, String key) {
        if (value == null) {
            throw new Impossible("it lacks \"" + key + "\"");
        }
        return value;
    }

    /** For a record's constructor. */
    static void check(boolean holds, String fault) {
        if (!holds) {
            throw new Impossible(fault);
        }
    }

    private static final class Impossible extends IllegalArgumentException {
        Impossible(String fault) {
            super(fault);
        }
    }
}
