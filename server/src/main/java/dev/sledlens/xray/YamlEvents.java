package dev.sledlens.xray;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** A file as a stream of YAML events, with errors that name the file and the line. */
final class YamlEvents {
    static final long MAX_FILE_BYTES = Integer.MAX_VALUE;

    /** SnakeYAML's time grows with the square of a value's length. */
    static final int MAX_VALUE_BYTES = 1 << 20;

    private final ByteSource source;
    private final Progress progress;
    private final Parser parser;
    private long position;
    private long positionAtLastEvent;
    private int line = 1;

    YamlEvents(ByteSource source, Progress progress) {
        if (source.size() > MAX_FILE_BYTES) {
            throw new BadInputException(source.name(), "the map is larger than the limit of 2 GB");
        }
        this.source = source;
        this.progress = progress;
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        parser = new ParserImpl(new StreamReader(new UnicodeReader(new BoundedStream())), options);
    }

    Event next() {
        Event event;
        try {
            event = parser.getEvent();
        } catch (MarkedYAMLException failure) {
            throw error(failure.getProblemMark().getLine() + 1, "not valid YAML: " + failure.getProblem());
        } catch (YAMLException | IllegalArgumentException failure) {
            // An escape that names no character gives an IllegalArgumentException. Neither exception has a line.
            boolean undecodable = failure.getCause() instanceof CharacterCodingException;
            throw new BadInputException(
                    source.name() + ", at or after line " + line,
                    undecodable ? "the text is not UTF-8" : "not valid YAML: " + failure.getMessage());
        }
        positionAtLastEvent = position;
        line = event.getStartMark().getLine() + 1;
        if (event.is(Event.ID.Alias)) {
            throw error("a map may not use YAML aliases; write the value out");
        }
        return event;
    }

    /** The line of the last event, from 1. */
    int line() {
        return line;
    }

    BadInputException error(String cause) {
        return error(line, cause);
    }

    BadInputException error(int atLine, String cause) {
        // The cause may quote the file, control characters and all.
        return new BadInputException(source.name() + ", line " + atLine, cause.replaceAll("\\p{Cc}", "?"));
    }

    private final class BoundedStream extends InputStream {
        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int at, int length) {
            if (position == source.size()) {
                return -1;
            }
            if (position - positionAtLastEvent > MAX_VALUE_BYTES) {
                throw error("the next value or comment is longer than the limit of 1 MB");
            }
            progress.report(position, source.size());
            int count = (int) Math.min(length, source.size() - position);
            source.read(position, into, at, count);
            position += count;
            return count;
        }
    }
}
