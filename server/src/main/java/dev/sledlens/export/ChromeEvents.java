package dev.sledlens.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.Doubt;
import dev.sledlens.profile.TimedCall;
import dev.sledlens.stored.ChromeDoubts;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.ProfileView;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chrome's JSON trace format, for Perfetto and speedscope: a complete event for each call. It reads the log again. */
public final class ChromeEvents {
    private ChromeEvents() {}

    /** Writes every call of a view, which is of a whole trace or of one thread's part of it. */
    public static void write(ProfileView view, LoadedTrace trace, Progress progress, OutputStream out)
            throws IOException {
        Integer thread = view.thread();
        JsonWriter json = new JsonWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
        doubtsOf(view, trace.doubtsOfAbsentFunctions()).write(json.beginObject());
        json.name("displayTimeUnit").value("ns");
        json.name("traceEvents").beginArray();
        try {
            trace.profile()
                    .forEachCall(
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

    private static ChromeDoubts doubtsOf(ProfileView view, List<Doubt> ofAbsent) {
        Map<Doubt, List<String>> names = new LinkedHashMap<>();
        ofAbsent.forEach(doubt -> names.put(doubt, new ArrayList<>()));
        for (int id : view.profile().ids()) {
            CalledFunction function = view.function(id);
            function.doubts().forEach(doubt -> names.computeIfAbsent(doubt, unused -> new ArrayList<>())
                    .add(function.name()));
        }
        List<ChromeDoubts.Entry> entries = new ArrayList<>();
        names.forEach((doubt, functions) -> entries.add(new ChromeDoubts.Entry(
                doubt.kind(), doubt.cause(), doubt.cure(), functions, ofAbsent.contains(doubt))));
        return new ChromeDoubts(entries);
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
