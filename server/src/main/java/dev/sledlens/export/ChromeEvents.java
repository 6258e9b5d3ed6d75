package dev.sledlens.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.TimedCall;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.ProfileView;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;

/** Chrome's JSON trace format, for Perfetto and speedscope: a complete event for each call. It reads the log again. */
public final class ChromeEvents {
    private ChromeEvents() {}

    /** Writes every call of a view, which is of {@code allThreads}, or of one thread's part of it. */
    public static void write(ProfileView view, Profile allThreads, Progress progress, OutputStream out)
            throws IOException {
        Integer thread = view.thread();
        JsonWriter json = new JsonWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
        json.beginObject().name("displayTimeUnit").value("ns");
        json.name("traceEvents").beginArray();
        try {
            allThreads.forEachCall(
                    call -> {
                        if (thread == null || thread == call.thread()) {
                            writeEvent(call, view.function(call.function()), json);
                        }
                    },
                    progress);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        json.endArray().endObject().flush();
        out.write('\n');
    }

    private static void writeEvent(TimedCall call, CalledFunction function, JsonWriter json) {
        // Rounding both ends, and not the duration, keeps a callee inside its caller.
        long start = Nanoseconds.of(call.startSeconds());
        long end = Nanoseconds.of(call.startSeconds() + call.totalSeconds());
        try {
            json.beginObject();
            json.name("name").value(function.name()).name("ph").value("X");
            json.name("pid").value(call.process()).name("tid").value(call.thread());
            json.name("ts").value(microseconds(start)).name("dur").value(microseconds(end - start));
            if (call.argument() != null) {
                json.name("args").beginObject();
                json.name("argument").value(call.argument()).endObject();
            }
            json.endObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static BigDecimal microseconds(long nanoseconds) {
        return BigDecimal.valueOf(nanoseconds, 3);
    }
}
