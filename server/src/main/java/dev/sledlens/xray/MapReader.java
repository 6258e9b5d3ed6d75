package dev.sledlens.xray;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Reads the YAML that {@code llvm-xray extract} writes, one sled at a time. */
public final class MapReader {
    private static final String EXPECTED = "expected a list of sleds, as `llvm-xray extract` writes it";

    private MapReader() {}

    /** Whether a file starts as a map does, with a list of mappings. A stored map may have any name. */
    public static boolean looksLikeMap(ByteSource source) {
        try {
            YamlEvents events = new YamlEvents(source, Progress.NONE);
            return nextContent(events).is(Event.ID.SequenceStart)
                    && !events.next().is(Event.ID.Scalar);
        } catch (BadInputException notYaml) {
            return false;
        }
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
        PackedNames names = new PackedNames();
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
