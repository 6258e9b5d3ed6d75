package dev.sledlens.source;

import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The scopes and functions of a text as a tree, indexed by line and by name. */
final class DefinitionTree {
    /** Deeper definitions are ignored, so that the tree can be walked by recursion. */
    private static final int MAX_DEPTH = 100;

    final Tokens tokens;
    final SourceDefinition file;
    final List<SourceDefinition> scopes = new ArrayList<>();

    private final Map<Integer, List<SourceDefinition>> byLine = new HashMap<>();
    private final Map<String, List<SourceDefinition>> byName = new HashMap<>();
    private final Map<String, List<SourceDefinition>> prototypes = new HashMap<>();

    DefinitionTree(SourceText text, Language language) {
        tokens = Tokens.of(text, language);
        file = new SourceDefinition(tokens, Kind.FILE, "", 0, tokens.count() - 1);
        Builder builder = new Builder(language == Language.RUST ? new RustSyntax(tokens) : new CFamilySyntax(tokens));
        for (int token = 0; token < tokens.count(); token++) {
            builder.read(token);
        }
    }

    List<SourceDefinition> onLine(int line) {
        return byLine.getOrDefault(line, List.of());
    }

    List<SourceDefinition> named(String name) {
        return byName.getOrDefault(BaseNames.indexKey(name), List.of());
    }

    List<SourceDefinition> prototypes(String name) {
        return prototypes.getOrDefault(name, List.of());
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
        List<SourceDefinition> holding = new ArrayList<>(List.of(file));
        SourceDefinition best = null;
        int bestFit = 1;
        for (int i = 0; i < holding.size(); i++) {
            SourceDefinition definition = holding.get(i);
            int fit = definition.kind == Kind.TYPE && definition.line != line ? 0 : fit(definition, baseName);
            // Nested lambdas all have the name "operator()": prefer the one whose body opens on this line.
            fit += fit > 1 && tokens.isOn(definition.body, line) ? 10 : 0;
            if (fit > bestFit || (fit == bestFit && definition.line < line)) {
                best = definition;
                bestFit = fit;
            }
            addChildrenHolding(definition, line, holding);
        }
        return best;
    }

    private void addChildrenHolding(SourceDefinition parent, int line, List<SourceDefinition> into) {
        int first = tokens.firstFrom(line);
        int end = tokens.firstFrom(line + 1);
        for (SourceDefinition child : parent.children) {
            if (child.first < end && child.last >= first) {
                into.add(child);
            }
        }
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
            // While a body lacks its closing brace, only what is indented further counts as one of its statements.
            return tokens.strayBraces() == 0 || tokens.column(found.first) > tokens.column(parent.first);
        }

        private void add(SourceDefinition found) {
            found.parent = parent;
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
            SourceDefinition.addTo(byName, BaseNames.indexKey(found.name), found);
            SourceDefinition.addTo(byLine, found.line, found);
            if (found.isScope()) {
                scopes.add(found);
            }
            parent = found;
            depth++;
        }
    }
}
