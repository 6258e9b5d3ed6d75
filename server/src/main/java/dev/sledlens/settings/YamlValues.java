package dev.sledlens.settings;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.settings.SettingValue.LineSpan;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.reader.UnicodeReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Parses the settings file. No other class here names SnakeYAML, so without a file it is never loaded. */
final class YamlValues {
    private static final LineSpan FILE_START = new LineSpan(0, 0, 0);
    private static final String TOO_LARGE = "is larger than " + SettingsLoader.MAX_SIZE / 1024 + " KiB";
    private static final String TOO_DEEP = "nested more than " + SettingsLoader.MAX_NESTING + " deep";
    private static final String QUOTE_GLOBS = "; a path that starts with * or holds { or [ needs quotes";
    private static final String UNDEFINED_ALIAS = "found undefined alias ";
    private static final String NO_ANCHOR = " is a YAML alias without an anchor" + QUOTE_GLOBS;

    private final String where;
    private final TextLines lines;
    private final Composer composer;
    /** An alias gives its anchor's node again, so converting each once keeps the work linear. */
    private final IdentityHashMap<Node, SettingValue> converted = new IdentityHashMap<>();

    private int aliases;

    private YamlValues(String where, String text) {
        this.where = where;
        this.lines = new TextLines(text);
        LoaderOptions options = new LoaderOptions();
        options.setNestingDepthLimit(SettingsLoader.MAX_NESTING);
        options.setTagInspector(tag -> true); // Tags are ignored, and nothing is constructed from them.
        this.composer = new Composer(new ParserImpl(new StreamReader(text), options), new Resolver(), options);
    }

    static SettingValue read(Path file) throws UnusableFileException {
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

    static SettingValue parse(String where, String text) throws UnusableFileException {
        if (text.length() > SettingsLoader.MAX_SIZE) {
            throw new UnusableFileException(FILE_START.problem(where, TOO_LARGE));
        }
        YamlValues yaml = new YamlValues(where, YamlWhitespace.toSpaces(text));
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
            String cause = String.valueOf(failure.getMessage());
            throw yaml.unusable(FILE_START, cause.startsWith("Nesting") ? TOO_DEEP : "is not valid YAML: " + cause);
        }
    }

    private SettingValue document() throws UnusableFileException {
        SettingValue document = new SettingValue.Scalar(FILE_START, "", true);
        while (composer.checkNode()) {
            SettingValue next = value(composer.getNode());
            if (next instanceof SettingValue.Mapping && !(document instanceof SettingValue.Mapping)) {
                document = next;
            } else if (!(next instanceof SettingValue.Scalar scalar && scalar.isNull())) {
                throw unusable(
                        next.span(),
                        next instanceof SettingValue.Mapping
                                ? "a second YAML document starts here; remove the --- before it"
                                : "expected settings such as \"binaries: build/app\", with a space after the colon");
            }
        }
        return document;
    }

    private SettingValue value(Node node) throws UnusableFileException {
        int start = node.getStartMark().getIndex();
        SettingValue value = converted.get(node);
        if (node.isTwoStepsConstruction()) {
            throw unusable(lines.restOfLine(start), "within its own value, *" + node.getAnchor() + NO_ANCHOR);
        } else if (value != null) {
            if (++aliases > SettingsLoader.MAX_ALIASES) {
                throw unusable(value.span(), "more than " + SettingsLoader.MAX_ALIASES + " aliases");
            }
        } else if (node instanceof ScalarNode scalar) {
            String text = scalar.getValue();
            boolean isNull = scalar.isPlain() && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
            value = new SettingValue.Scalar(lines.span(start, node.getEndMark().getIndex()), text, isNull);
        } else if (node instanceof SequenceNode sequence) {
            List<SettingValue> items = new ArrayList<>();
            for (Node item : sequence.getValue()) {
                items.add(value(item));
            }
            value = new SettingValue.Sequence(lines.restOfLine(start), items);
        } else {
            List<SettingValue.KeyValue> entries = new ArrayList<>();
            for (NodeTuple pair : ((MappingNode) node).getValue()) {
                entries.add(new SettingValue.KeyValue(value(pair.getKeyNode()), value(pair.getValueNode())));
            }
            value = new SettingValue.Mapping(lines.restOfLine(start), entries);
        }
        converted.put(node, value);
        return value;
    }

    /** Names the usual slips in the user's terms, where SnakeYAML would speak of tokens. */
    private UnusableFileException explain(MarkedYAMLException failure) {
        String context = String.valueOf(failure.getContext());
        String problem = String.valueOf(failure.getProblem());
        // An unclosed quote or bracket fails further down the file, so point to where it opens.
        boolean leftOpen = context.endsWith("simple key") || problem.contains("stream");
        Mark mark = leftOpen && failure.getContextMark() != null ? failure.getContextMark() : failure.getProblemMark();
        LineSpan span = mark == null ? FILE_START : lines.restOfLine(mark.getIndex());
        String line = lines.line(span.line());
        if (problem.contains("(TAB)") || line.startsWith("\t")) {
            return unusable(span, "YAML does not allow a tab here; use spaces");
        }
        if (problem.startsWith(UNDEFINED_ALIAS)) {
            return unusable(span, "*" + problem.substring(UNDEFINED_ALIAS.length()) + NO_ANCHOR);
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

    private UnusableFileException unusable(LineSpan span, String message) {
        return new UnusableFileException(span.problem(where, message));
    }
}
