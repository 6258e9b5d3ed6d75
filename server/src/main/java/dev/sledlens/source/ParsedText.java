package dev.sledlens.source;

import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The definitions of a whole text, put together from its {@link Segment}s. Texts share segments, so a definition knows
 * only its line within its segment. This class takes and returns lines of the whole text.
 */
final class ParsedText {
    /** The lines of a namespace, which may run through many segments. */
    private static final class NamespaceLines {
        final int line;
        int lastLine;

        NamespaceLines(int line) {
            this.line = line;
        }
    }

    final SourceText text;
    final Language language;
    final Macros macros;
    /** How many braces have no partner, as while the user types. */
    final int strayBraces;

    private final List<Segment> segments = new ArrayList<>();
    private final int[] firstLines;
    private final Map<Tokens, Integer> segmentOfTokens = new HashMap<>();
    private final SegmentIndex<SourceDefinition> byName;
    private final SegmentIndex<SourceDefinition> byKey;
    private final SegmentIndex<SourceDefinition> prototypes;
    private @Nullable Map<SourceDefinition, NamespaceLines> namespaceLines;

    private ParsedText(SourceText text, Language language) {
        this.text = text;
        this.language = language;
        List<TextBlock> blocks = text.blocks();
        int[] starts = new int[blocks.size()];
        String context = "";
        int strays = 0;
        for (int block = 0; block < blocks.size(); ) {
            Segment segment = Segment.startingWith(blocks.subList(block, blocks.size()), context, language);
            starts[segments.size()] = text.firstLineOf(block);
            segmentOfTokens.put(segment.tree.tokens, segments.size());
            segments.add(segment);
            block += segment.blockCount();
            context = Objects.requireNonNullElse(segment.contextAfter, "");
            strays += segment.tree.tokens.strayBraces();
        }
        firstLines = Arrays.copyOf(starts, segments.size());
        strayBraces = strays + segments.get(segments.size() - 1).tree.tokens.unclosedBraces();
        macros = new Macros(ofEachTree(tree -> tree.tokens.directives.macros));
        byName = new SegmentIndex<>(ofEachTree(tree -> tree.byName));
        byKey = new SegmentIndex<>(ofEachTree(tree -> tree.file.members()));
        prototypes = new SegmentIndex<>(ofEachTree(tree -> tree.prototypes));
    }

    static ParsedText of(SourceText text, Language language) {
        return text.cached(language, ParsedText.class, () -> new ParsedText(text, language));
    }

    /** The lines of the segments that are not among those at the start and at the end of an earlier text. */
    ReparsedLines reparsedSince(ParsedText earlier) {
        int shared = Math.min(segments.size(), earlier.segments.size()) - 1;
        int head = 0;
        while (head < shared && segments.get(head).equals(earlier.segments.get(head))) {
            head++;
        }
        int end = segments.size();
        int earlierEnd = earlier.segments.size();
        while (Math.min(end, earlierEnd) > head + 1
                && segments.get(end - 1).equals(earlier.segments.get(earlierEnd - 1))) {
            end--;
            earlierEnd--;
        }
        return new ReparsedLines(firstLines[head], earlier.lastLineBefore(earlierEnd), lastLineBefore(end));
    }

    /** The names that are declared without a body in the segments that hold these lines. */
    Set<String> prototypeNames(int firstLine, int lastLine) {
        Set<String> names = new HashSet<>();
        for (int index = segmentAt(firstLine); index <= segmentAt(lastLine); index++) {
            names.addAll(segments.get(index).tree.prototypes.keySet());
        }
        return names;
    }

    /** The tree of the segment that holds a line. */
    DefinitionTree treeAt(int line) {
        return segments.get(segmentAt(line)).tree;
    }

    /** What to add to a line of a segment's tokens to get a line of the text. */
    int shift(Tokens tokens) {
        int index = indexOf(tokens);
        return firstLines[index] - segments.get(index).contextLines;
    }

    /** A line as {@link #treeAt} counts it. */
    int localLine(int line) {
        int index = segmentAt(line);
        return line - firstLines[index] + segments.get(index).contextLines;
    }

    int line(SourceDefinition definition) {
        return definition.kind == Kind.NAMESPACE
                ? linesOf(definition).line
                : definition.line + shift(definition.tokens);
    }

    int firstLine(SourceDefinition definition) {
        return definition.kind == Kind.NAMESPACE ? line(definition) : definition.firstLine() + shift(definition.tokens);
    }

    int lastLine(SourceDefinition definition) {
        return definition.kind == Kind.NAMESPACE
                ? linesOf(definition).lastLine
                : definition.lastLine() + shift(definition.tokens);
    }

    /** See {@link DefinitionTree#definitionsOf}. */
    List<SourceDefinition> definitionsOf(int line, String baseName) {
        return treeAt(line).definitionsOf(localLine(line), baseName);
    }

    /** The innermost definition around the start of a line, or else the root of its segment. */
    SourceDefinition around(int line) {
        return treeAt(line).around(localLine(line));
    }

    /** The types and functions, lambdas included, that have a part on these lines. */
    List<SourceDefinition> overlapping(int firstLine, int lastLine) {
        List<SourceDefinition> found = new ArrayList<>();
        for (int index = segmentAt(firstLine); index <= segmentAt(lastLine); index++) {
            DefinitionTree tree = segments.get(index).tree;
            int shift = shift(tree.tokens);
            found.addAll(tree.overlapping(Math.max(firstLine, firstLines[index]) - shift, lastLine - shift));
        }
        found.removeIf(SourceDefinition::isFileOrNamespace);
        return found;
    }

    List<SourceDefinition> named(String name) {
        return byName.get(BaseNames.indexKey(name));
    }

    List<SourceDefinition> prototypes(String name) {
        return prototypes.get(name);
    }

    /** The definitions with a key that a function, or the file, is the owner of. */
    List<SourceDefinition> members(SourceDefinition owner, String key) {
        return owner.kind == Kind.FILE ? byKey.get(key) : owner.members().getOrDefault(key, List.of());
    }

    /** All namespaces and types, each once. */
    List<SourceDefinition> scopes() {
        List<SourceDefinition> scopes = new ArrayList<>();
        for (Segment segment : segments) {
            scopes.addAll(segment.tree.scopes.subList(segment.inheritedScopes.size(), segment.tree.scopes.size()));
        }
        return scopes;
    }

    /** The definition before (-1) or after (1) this one in its type or function, or else among the top-level ones. */
    @Nullable
    SourceDefinition neighbour(SourceDefinition definition, int step) {
        SourceDefinition parent = Objects.requireNonNull(definition.parent);
        int segment = indexOf(definition.tokens);
        List<SourceDefinition> siblings =
                parent.isFileOrNamespace() ? segments.get(segment).tree.topLevel : parent.children;
        int index = siblings.indexOf(definition) + step;
        while (index < 0 || index >= siblings.size()) {
            segment += step;
            if (!parent.isFileOrNamespace() || segment < 0 || segment >= segments.size()) {
                return null;
            }
            siblings = segments.get(segment).tree.topLevel;
            index = step < 0 ? siblings.size() - 1 : 0;
        }
        return siblings.get(index);
    }

    boolean hasCode(int line) {
        return line >= 0 && treeAt(line).tokens.hasCode(localLine(line));
    }

    /** A hash of the #if conditions under which a line is compiled. */
    long condition(int line) {
        Tokens tokens = treeAt(line).tokens;
        return tokens.directives.condition(tokens.firstFrom(localLine(line)));
    }

    private synchronized NamespaceLines linesOf(SourceDefinition namespace) {
        if (namespaceLines == null) {
            namespaceLines = joinNamespaces();
        }
        return Objects.requireNonNull(namespaceLines.get(namespace));
    }

    /** Gives the parts that a namespace has in consecutive segments the same lines. */
    private Map<SourceDefinition, NamespaceLines> joinNamespaces() {
        Map<SourceDefinition, NamespaceLines> all = new HashMap<>();
        List<SourceDefinition> open = List.of();
        for (Segment segment : segments) {
            int shift = shift(segment.tree.tokens);
            for (int i = 0; i < segment.tree.scopes.size(); i++) {
                SourceDefinition scope = segment.tree.scopes.get(i);
                if (scope.kind == Kind.NAMESPACE) {
                    NamespaceLines lines = i < Math.min(open.size(), segment.inheritedScopes.size())
                            ? Objects.requireNonNull(all.get(open.get(i)))
                            : new NamespaceLines(scope.line + shift);
                    lines.lastLine = scope.lastLine() + shift;
                    all.put(scope, lines);
                }
            }
            open = segment.openScopes;
        }
        return all;
    }

    private int lastLineBefore(int segment) {
        return (segment < segments.size() ? firstLines[segment] : text.lineCount()) - 1;
    }

    private int segmentAt(int line) {
        int found = Arrays.binarySearch(firstLines, line);
        return found >= 0 ? found : Math.max(-found - 2, 0);
    }

    private int indexOf(Tokens tokens) {
        return Objects.requireNonNull(segmentOfTokens.get(tokens), "a definition of another text");
    }

    private <T> List<T> ofEachTree(Function<DefinitionTree, T> part) {
        return segments.stream().map(segment -> part.apply(segment.tree)).toList();
    }
}
