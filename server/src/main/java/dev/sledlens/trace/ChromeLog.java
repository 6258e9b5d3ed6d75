package dev.sledlens.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSink;
import dev.sledlens.profile.LossReport;
import dev.sledlens.text.Words;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Reads a Chrome trace: a list of events in any order, alone or as {@code traceEvents} in an object. */
final class ChromeLog implements LogDecoder {
    private static final double NANOSECONDS = 1e9;

    private final String name;
    private final CallSink sink;
    private final Damage damage;
    private final Map<String, Integer> functionIds = new HashMap<>();
    private long eventsRead;
    private long preemptions;
    private boolean insideEvent;

    ChromeLog(String name, CallSink sink) {
        this.name = name;
        this.sink = sink;
        this.damage = new Damage(name);
        sink.clock(NANOSECONDS);
    }

    @Override
    public void read(ByteSource source, Progress progress) {
        try (ChromeEventSorter halves = new ChromeEventSorter(name);
                ChromeEventSorter calls = new ChromeEventSorter(name)) {
            parse(source, progress, event -> (event.phase() == ChromeEvent.Phase.COMPLETE ? calls : halves).add(event));
            ChromePairing pairing = new ChromePairing(calls::add, functionIds.getOrDefault(ChromePairing.OFF_CPU, -1));
            halves.forEachInOrder(pairing::accept);
            pairing.endThread();
            preemptions = pairing.preemptions();
            progress.report(source.size(), source.size());
            ChromeNesting nesting = new ChromeNesting(sink);
            calls.forEachInOrder(nesting::accept);
            nesting.endThread();
        }
    }

    @Override
    public void report(LossReport losses, LogWarnings warnings) {
        damage.report(losses, warnings);
        if (preemptions > 0) {
            warnings.add(
                    "self times include " + Words.count(preemptions, "wait")
                            + " for a processor, which `uftrace report` leaves out and its dump does not time; record on an idle machine");
        }
    }

    private void parse(ByteSource source, Progress progress, Consumer<ChromeEvent> out) {
        JsonReader json = new JsonReader(new InputStreamReader(reporting(source, progress), UTF_8));
        // Writers that print one event at a time leave a comma after the last.
        json.setStrictness(Strictness.LENIENT);
        boolean bareList = false;
        try {
            bareList = json.peek() == JsonToken.BEGIN_ARRAY;
            if (!bareList) {
                seekEvents(json);
            }
            parseEvents(json, out);
        } catch (EOFException end) {
            // The format lets a bare list lack its last bracket.
            if (!bareList || insideEvent) {
                damage.cutShort(source.size());
            }
        } catch (IOException malformed) {
            damage.add("the JSON is malformed after " + Words.count(eventsRead, "event"));
        }
    }

    private static InputStream reporting(ByteSource source, Progress progress) {
        return new FilterInputStream(source.stream()) {
            private long done;

            @Override
            public int read(byte[] into, int at, int length) throws IOException {
                progress.report(done, source.size());
                int count = super.read(into, at, length);
                done += Math.max(count, 0);
                return count;
            }
        };
    }

    private void seekEvents(JsonReader json) throws IOException {
        json.beginObject();
        while (json.hasNext()) {
            if (json.nextName().equals("traceEvents") && json.peek() == JsonToken.BEGIN_ARRAY) {
                return;
            }
            json.skipValue();
        }
        throw new BadInputException(name, "this JSON is not a Chrome trace: it has no list named \"traceEvents\"");
    }

    private void parseEvents(JsonReader json, Consumer<ChromeEvent> out) throws IOException {
        ChromeEventParser parser = new ChromeEventParser(json, this::idOf);
        json.beginArray();
        while (json.hasNext()) {
            if (json.peek() == JsonToken.NULL) {
                json.nextNull();
                continue;
            }
            insideEvent = true;
            try {
                ChromeEvent event = parser.next();
                if (event != null) {
                    out.accept(event);
                }
            } catch (ChromeEventParser.BadEventException bad) {
                damage.add("event " + (eventsRead + 1) + " " + bad.getMessage());
            }
            insideEvent = false;
            eventsRead++;
        }
    }

    private int idOf(String function) {
        Integer known = functionIds.get(function);
        if (known != null) {
            return known;
        }
        if (functionIds.size() == CallSink.MAX_FUNCTIONS) {
            throw new BadInputException(name, "the log has more names than the limit of " + CallSink.MAX_FUNCTIONS);
        }
        int id = functionIds.size() + 1;
        functionIds.put(function, id);
        sink.name(id, function);
        return id;
    }
}
