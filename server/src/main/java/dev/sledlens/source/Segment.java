package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A run of a text's blocks that is parsed alone, with the same result as in a parse of the whole text.
 *
 * <p>A segment ends only between two top-level definitions. All that the parser carries past such a point is which
 * namespaces and #if branches are open. These are written out as source, the <em>context</em>, and parsed ahead of
 * the next segment. So a segment can be reused wherever its blocks and its context are the same.
 */
final class Segment {
    /** A longer context would make a text of many nested scopes take quadratic time. */
    private static final int MAX_CONTEXT_CHARS = 4096;

    /** Its lines count from the start of the context. */
    final DefinitionTree tree;

    final int contextLines;
    /** The context of the next segment, or null if the text cannot be cut after this one. */
    final @Nullable String contextAfter;
    /** The namespaces that the context opens, outermost first. */
    final List<SourceDefinition> inheritedScopes = new ArrayList<>();
    /** The namespaces that are open at the end, outermost first. */
    final List<SourceDefinition> openScopes = new ArrayList<>();

    private final Language language;
    private final String context;
    private final List<String> blockTexts;

    private Segment(Language language, String context, List<TextBlock> blocks) {
        this.language = language;
        this.context = context;
        blockTexts = blocks.stream().map(TextBlock::text).toList();
        TextBlock source = new TextBlock(context + String.join("", blockTexts));
        contextLines = source.lineAt(context.length());
        tree = new DefinitionTree(source, language);
        for (SourceDefinition scope : tree.scopes) {
            if (scope.line < contextLines) {
                inheritedScopes.add(scope);
            }
        }
        for (SourceDefinition scope = tree.atEnd; scope != null; scope = scope.parent) {
            if (scope.kind == Kind.NAMESPACE && tree.tokens.partner(scope.body) == NONE) {
                openScopes.add(0, scope);
            }
        }
        contextAfter = endsAfterDefinition() ? contextAtEnd() : null;
    }

    /** The segment that starts with the first of these blocks, which run to the end of the text. */
    static Segment startingWith(List<TextBlock> blocks, String context, Language language) {
        if (blocks.get(0).parsed instanceof Segment known && known.fits(blocks, context, language)) {
            return known;
        }
        Segment segment = new Segment(language, context, blocks.subList(0, 1));
        while (segment.contextAfter == null && segment.blockCount() < blocks.size()) {
            // Doubling keeps the cost of the failed attempts linear.
            int count = Math.min(2 * segment.blockCount(), blocks.size());
            segment = new Segment(language, context, blocks.subList(0, count));
        }
        blocks.get(0).parsed = segment;
        return segment;
    }

    int blockCount() {
        return blockTexts.size();
    }

    private boolean fits(List<TextBlock> blocks, String otherContext, Language otherLanguage) {
        boolean fits = language == otherLanguage
                && context.equals(otherContext)
                && (blocks.size() == blockCount() || (blocks.size() > blockCount() && contextAfter != null));
        for (int i = 1; fits && i < blockCount(); i++) {
            fits = blockTexts.get(i).equals(blocks.get(i).text());
        }
        return fits;
    }

    /** Whether the last line ends a top-level definition that nothing can continue. */
    private boolean endsAfterDefinition() {
        Tokens tokens = tree.tokens;
        int last = tokens.count() - 1;
        if (!tokens.endsCleanly() || !tokens.isOn(last, tokens.source.lineCount() - 2)) {
            return false;
        }
        SourceDefinition ending = tree.atEnd;
        if (tokens.kind(last) == ';') {
            return tokens.kind(last - 1) == '}' && ending.isFileOrNamespace() && ending.isTopLevel();
        }
        return tokens.kind(last) == '}'
                && tokens.partner(ending.body) == last
                && ending.isTopLevel()
                && (ending.kind == Kind.NAMESPACE || language == Language.RUST || isWholeFunction(ending));
    }

    /** A "catch" may follow a function-try-block, and the "{1}" of "A() : a{1}" looks like a body until more follows. */
    private static boolean isWholeFunction(SourceDefinition function) {
        Tokens tokens = function.tokens;
        boolean whole = function.kind == Kind.FUNCTION || function.kind == Kind.MACRO;
        for (int token = function.nameLast; whole && token < function.body; token++) {
            whole = !tokens.is(token, "try") && (tokens.kind(token) != ':' || tokens.isAny(function.body - 1, ")}"));
        }
        return whole;
    }

    /** Source that opens what is open at the end; null if that is more than namespaces, extern "C" and #if. */
    private @Nullable String contextAtEnd() {
        Tokens tokens = tree.tokens;
        Map<Integer, String> openers = new TreeMap<>(tokens.directives.openConditionals());
        if (!openers.keySet().stream().allMatch(start -> tokens.isAny(tokens.previous(start), ";{}e"))) {
            // The next branch of that #if would continue a declaration that began above it.
            return null;
        }
        int scopes = 0;
        for (int bracket : tokens.openBrackets()) {
            int first = bracket - 2;
            if (scopes < openScopes.size() && openScopes.get(scopes).body == bracket) {
                first = openScopes.get(scopes++).first;
            } else if (!tokens.opensLinkageBlock(bracket)) {
                return null;
            }
            openers.merge(bracket, tokens.join(first, bracket + 1) + "\n", String::concat);
        }
        // The semicolon stands for the code that precedes the next segment.
        String opened = String.join("", openers.values()) + ";\n";
        return scopes == openScopes.size() && opened.length() <= MAX_CONTEXT_CHARS ? opened : null;
    }
}
