package dev.sledlens.xray;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import java.util.Locale;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Reads the YAML that {@code llvm-xray extract} writes, one sled at a time. */
public final class MapReader {
    private static final int LOOK_BYTES = 1 << 16;
    private static final String EXPECTED = "expected a list of sleds, as `llvm-xray extract` writes it";

    private MapReader() {}

    /** Whether a file starts as a map does: with a list that is empty or has a sled's keys. It may yet be damaged. */
    public static boolean looksLikeMap(ByteSource source) {
        // Only ASCII matters here; without the other bytes, a byte order mark and UTF-16 need no decoding.
        String head = new String(source.bytes(0, (int) Math.min(source.size(), LOOK_BYTES)), ISO_8859_1)
                .replaceAll("[^\\p{Print}\r\n]", "")
                .replaceAll("(?m)^(%.*|---)|#.*", "")
                .replaceAll("\\s", "")
                .toLowerCase(Locale.ROOT);
        boolean list = head.startsWith("-") || head.startsWith("[");
        return head.equals("[]")
                || head.equals("[]...")
                || (list && head.contains("address") && head.contains("always-instrument"));
    }

    public static SledMap read(ByteSource source) {
        return read(source, Progress.NONE);
    }

    public static SledMap read(ByteSource source, Progress progress) {
        YamlEvents events = new YamlEvents(source, progress);
        if (!nextContent(events).is(Event.ID.SequenceStart)) {
            throw events.error(EXPECTED);
        }
        SledTable.Builder table = new SledTable.Builder(0);
        NameList names = new NameList();
        for (Event event = events.next(); !event.is(Event.ID.SequenceEnd); event = events.next()) {
            if (!event.is(Event.ID.MappingStart)) {
                throw events.error(EXPECTED);
            }
            MapEntry entry = new MapEntry(events);
            entry.addTo(table);
            if (names.size() < table.functionCount()) {
                names.add(entry.name());
            }
        }
        if (!nextContent(events).is(Event.ID.StreamEnd)) {
            throw events.error("a second YAML document starts here, but a map describes one binary");
        }
        return new SledMap(table.build(), names);
    }

    /** Skips the bounds of documents, and documents that are empty. */
    private static Event nextContent(YamlEvents events) {
        while (true) {
            Event event = events.next();
            boolean empty =
                    event instanceof ScalarEvent scalar && scalar.getValue().isEmpty();
            if (!empty
                    && !event.is(Event.ID.StreamStart)
                    && !event.is(Event.ID.DocumentStart)
                    && !event.is(Event.ID.DocumentEnd)) {
                return event;
            }
        }
    }
}
