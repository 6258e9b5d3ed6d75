package dev.sledlens.source;

import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The scopes and functions of one {@link Segment} as a tree, indexed by line and by name. */
final class DefinitionTree {
    /** Deeper definitions are ignored, so that the tree can be walked by recursion. */
    private static final int MAX_DEPTH = 100;

    final Tokens tokens;
    final SourceDefinition file;
    /** The innermost definition around the last token. */
    final SourceDefinition atEnd;

    final List<SourceDefinition> scopes = new ArrayList<>();
    /** The types and functions whose parent is the file or a namespace. */
    final List<SourceDefinition> topLevel = new ArrayList<>();
    /** Types and functions, by {@link BaseNames#indexKey}. */
    final Map<String, List<SourceDefinition>> byName = new HashMap<>();

    final Map<String, List<SourceDefinition>> prototypes = new HashMap<>();

    private final Map<Integer, List<SourceDefinition>> byLine = new HashMap<>();

    DefinitionTree(TextBlock text, Language language) {
        tokens = Tokens.of(text, language);
        file = new SourceDefinition(tokens, Kind.FILE, "", 0, tokens.count() - 1);
        Builder builder = new Builder(language == Language.RUST ? new RustSyntax(tokens) : new CFamilySyntax(tokens));
        for (int token = 0; token < tokens.count(); token++) {
            builder.read(token);
        }
        atEnd = builder.parent;
    }

    List<SourceDefinition> onLine(int line) {
        return byLine.getOrDefault(line, List.of());
    }

    /** The innermost definition around the start of a line, or the file. */
    SourceDefinition around(int line) {
        return file.innermostAt(tokens.firstFrom(line));
    }

    /**
     * The definition that a compiled function with this line and name comes from. There are several if they fit
     * equally well, as two lambdas on one line do.
     */
    List<SourceDefinition> definitionsOf(int line, String baseName) {
        List<SourceDefinition> best = new ArrayList<>(1);
        int bestFit = 1;
        for (SourceDefinition definition : onLine(line)) {
            int fit = fit(definition, baseName);
            if (fit > bestFit) {
                best.clear();
                bestFit = fit;
            }
            if (fit == bestFit) {
                best.add(definition);
            }
        }
        return best;
    }

    /** The definition that a compiled function comes from, given any line of its code, usually its opening brace. */
    @Nullable
    SourceDefinition definitionAround(int line, String baseName) {
        SourceDefinition best = null;
        int bestFit = 1;
        for (SourceDefinition definition : overlapping(line, line)) {
            int fit = definition.kind == Kind.TYPE && definition.line != line ? 0 : fit(definition, baseName);
            // Nested lambdas all have the name "operator()": prefer the one whose body opens on this line.
            fit += fit > 1 && tokens.isOn(definition.body, line) ? 10 : 0;
            if (fit > bestFit || (fit == bestFit && definition.line < line)) {
                best = definition;
                bestFit = fit;
            }
        }
        return best;
    }

    /** The definitions that have a token on these lines, each after its parent. */
    List<SourceDefinition> overlapping(int firstLine, int lastLine) {
        int first = tokens.firstFrom(firstLine);
        int end = tokens.firstFrom(lastLine + 1);
        List<SourceDefinition> found = new ArrayList<>(List.of(file));
        for (int i = 0; i < found.size(); i++) {
            for (SourceDefinition child : found.get(i).children) {
                if (child.first < end && child.last >= first) {
                    found.add(child);
                }
            }
        }
        return found;
    }

    /** Ranks how well a definition explains a compiled function of this name. 0 means not at all. */
    private static int fit(SourceDefinition definition, String baseName) {
        if (BaseNames.isNamed(definition, baseName)) {
            return 6;
        }
        return switch (definition.kind) {
            case LAMBDA, CLOSURE -> BaseNames.mayBeAnonymous(baseName) ? 5 : 0;
            case TYPE -> BaseNames.mayBeImplicit(baseName, definition.name) ? 4 : 0;
            case MACRO -> definition.defined ? 3 : 2;
            // A macro may have renamed it.
            case FUNCTION, METHOD -> 1;
            case FILE, NAMESPACE -> 0;
        };
    }

    private final class Builder {
        private final DefinitionSyntax syntax;
        private SourceDefinition parent = file;
        private int depth;
        private int headName;
        private int headEnd;

        Builder(DefinitionSyntax syntax) {
            this.syntax = syntax;
        }

        void read(int token) {
            // A definition that starts in one branch of an #if does not contain the next branch.
            int branchedAt =
                    tokens.directives.startsLaterBranch(token) ? tokens.directives.groupStart(token) : token + 1;
            while (parent.parent != null
                    && (token > parent.last || (branchedAt <= token && branchedAt <= parent.nameFirst))) {
                if (parent.last == file.last && tokens.partner(parent.body) == Tokens.NONE) {
                    parent.last = Math.max(token - 1, parent.body);
                }
                parent = parent.parent;
                depth--;
            }
            if (branchedAt <= token && branchedAt <= headName) {
                headEnd = 0;
            }
            SourceDefinition found = syntax.at(token, parent, token < headEnd);
            if (found != null && depth < MAX_DEPTH && !isStatement(found)) {
                add(found);
            }
        }

        /** In a body, "FOR_EACH(x) {" and "Lock lock(mutex);" only look like declarations. */
        private boolean isStatement(SourceDefinition found) {
            if (!parent.holdsStatements() || (found.defined && found.kind != Kind.MACRO)) {
                return false;
            }
            // A body that lacks its closing brace seems to hold the definitions below it. They are not indented.
            boolean mayFollowBody = tokens.partner(parent.body) == Tokens.NONE
                    || tokens.kind(found.first - 1) == '}'
                    || tokens.hasFlag(found.first, Tokens.AFTER_EMPTY_LINE);
            return !mayFollowBody || tokens.column(found.first) > tokens.source.indentation(parent.firstLine());
        }

        private void add(SourceDefinition found) {
            found.parent = parent;
            // An unclosed body runs to the end of the text, but its Objective-C class still ends at "@end".
            found.last = Math.max(Math.min(found.last, parent.last), Math.min(found.last, found.body));
            if (!found.isAnonymous() && (found.defined || found.kind != Kind.MACRO)) {
                headName = found.nameFirst;
                headEnd = found.body;
            }
            if (!found.defined) {
                SourceDefinition.addTo(prototypes, found.name, found);
                if (found.kind != Kind.MACRO) {
                    return;
                }
            }
            parent.children.add(found);
            if (found.kind != Kind.NAMESPACE) {
                SourceDefinition.addTo(byName, BaseNames.indexKey(found.name), found);
                if (parent.isFileOrNamespace()) {
                    topLevel.add(found);
                }
            }
            SourceDefinition.addTo(byLine, found.line, found);
            if (found.isScope()) {
                scopes.add(found);
            }
            parent = found;
            depth++;
        }
    }
}
