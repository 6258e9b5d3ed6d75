package dev.sledlens.settings;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.settings.Value.Span;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Parses the settings file. No other class here names SnakeYAML, so without a file it is never loaded. */
final class YamlValues {
    private static final Span FILE_START = new Span(0, 0, 0);
    private static final String TOO_LARGE = "is larger than " + SettingsLoader.MAX_SIZE / 1024 + " KiB";
    private static final String QUOTE_GLOBS = "; a path that starts with * or holds { or [ needs quotes";

    private final String where;
    private final TextLines lines;
    private final Parser parser;
    private final Map<String, Value> anchors = new HashMap<>();
    private int aliases;

    private YamlValues(String where, String text) {
        this.where = where;
        this.lines = new TextLines(text);
        this.parser = new ParserImpl(new StreamReader(text), new LoaderOptions());
    }

    static Value read(Path file) throws UnusableFileException {
        String where = file.toString();
        StringWriter text = new StringWriter();
        try {
            if (FileStamp.of(file).size() > SettingsLoader.MAX_SIZE) {
                throw new UnusableFileException(FILE_START.problem(where, TOO_LARGE));
            }
            try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
                reader.transferTo(text);
            } catch (CharacterCodingException failure) {
                throw new BadInputException(where, "is not UTF-8 text; save it as UTF-8");
            } catch (IOException failure) {
                throw new BadInputException(file, failure);
            }
        } catch (BadInputException failure) {
            String cause = failure.getMessage().substring(where.length() + ": ".length());
            throw new UnusableFileException(FILE_START.problem(where, cause));
        }
        return parse(where, text.toString());
    }

    static Value parse(String where, String text) throws UnusableFileException {
        if (text.length() > SettingsLoader.MAX_SIZE) {
            throw new UnusableFileException(FILE_START.problem(where, TOO_LARGE));
        }
        YamlValues yaml = new YamlValues(where, Blanks.toSpaces(text));
        try {
            return yaml.document();
        } catch (MarkedYAMLException failure) {
            throw yaml.explain(failure);
        } catch (ReaderException failure) {
            int index = text.codePointCount(0, Math.max(0, text.indexOf(failure.getCodePoint())));
            throw yaml.unusable(
                    yaml.lines.span(index, index + 1),
                    String.format("YAML does not allow the character U+%04X", failure.getCodePoint()));
        } catch (YAMLException | IllegalArgumentException failure) {
            // The scanner lets the JDK's complaint about an escape such as \UFFFFFFFF through.
            throw yaml.unusable(FILE_START, "is not valid YAML: " + failure.getMessage());
        }
    }

    private Value document() throws UnusableFileException {
        Value document = new Value.Scalar(FILE_START, "", true);
        while (!parser.checkEvent(Event.ID.StreamEnd)) {
            if (parser.getEvent().is(Event.ID.DocumentStart)) {
                Value next = value(0);
                if (next instanceof Value.Mapping && !(document instanceof Value.Mapping)) {
                    document = next;
                } else if (!(next instanceof Value.Scalar scalar && scalar.isNull())) {
                    throw unusable(
                            next.span(),
                            next instanceof Value.Mapping
                                    ? "a second YAML document starts here; remove the --- before it"
                                    : "expected settings such as \"binaries: build/app\", with a space after the colon");
                }
            }
        }
        return document;
    }

    private Value value(int depth) throws UnusableFileException {
        NodeEvent event = (NodeEvent) parser.getEvent();
        int start = event.getStartMark().getIndex();
        if (event instanceof AliasEvent) {
            return alias(event.getAnchor(), lines.span(start, event.getEndMark().getIndex()));
        }
        Value value;
        if (event instanceof ScalarEvent scalar) {
            String text = scalar.getValue();
            boolean isNull = scalar.isPlain() && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
            value = new Value.Scalar(lines.span(start, event.getEndMark().getIndex()), text, isNull);
        } else if (depth >= SettingsLoader.MAX_NESTING) {
            throw unusable(lines.restOfLine(start), "nested more than " + SettingsLoader.MAX_NESTING + " deep");
        } else if (event.is(Event.ID.SequenceStart)) {
            List<Value> items = new ArrayList<>();
            while (!parser.checkEvent(Event.ID.SequenceEnd)) {
                items.add(value(depth + 1));
            }
            parser.getEvent();
            value = new Value.Sequence(lines.restOfLine(start), items);
        } else {
            List<Value.Entry> entries = new ArrayList<>();
            while (!parser.checkEvent(Event.ID.MappingEnd)) {
                entries.add(new Value.Entry(value(depth + 1), value(depth + 1)));
            }
            parser.getEvent();
            value = new Value.Mapping(lines.restOfLine(start), entries);
        }
        // Known only once it is whole, so no value can contain itself.
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), value);
        }
        return value;
    }

    private Value alias(String name, Span span) throws UnusableFileException {
        Value value = anchors.get(name);
        if (value == null) {
            throw unusable(span, "*" + name + " is a YAML alias without an anchor" + QUOTE_GLOBS);
        }
        if (++aliases > SettingsLoader.MAX_ALIASES) {
            throw unusable(span, "more than " + SettingsLoader.MAX_ALIASES + " aliases");
        }
        return value;
    }

    /** Names the usual slips in the user's terms, where SnakeYAML would speak of tokens. */
    private UnusableFileException explain(MarkedYAMLException failure) {
        String context = String.valueOf(failure.getContext());
        String problem = String.valueOf(failure.getProblem());
        // What was left open is found wanting only further down, so point to where it began.
        boolean leftOpen = context.endsWith("simple key") || problem.contains("stream");
        Mark mark = leftOpen && failure.getContextMark() != null ? failure.getContextMark() : failure.getProblemMark();
        Span span = mark == null ? FILE_START : lines.restOfLine(mark.getIndex());
        String line = lines.line(span.line());
        if (problem.contains("(TAB)") || line.startsWith("\t")) {
            return unusable(span, "YAML does not allow a tab here; use spaces");
        }
        if (context.contains("double-quoted") && problem.contains("escape")) {
            return unusable(span, ValueReader.BACKSLASH_IN_QUOTES);
        }
        if (context.endsWith("simple key")) {
            return unusable(span, "expected \"key: value\" with a space after the colon, or \"- item\"");
        }
        String message = "not valid YAML: " + (failure.getContext() == null ? "" : context + ", ") + problem;
        boolean glob = context.endsWith("alias") || (!leftOpen && (line.contains("/{") || line.contains("]*")));
        return unusable(span, glob ? message + QUOTE_GLOBS : message);
    }

    private UnusableFileException unusable(Span span, String message) {
        return new UnusableFileException(span.problem(where, message));
    }
}
