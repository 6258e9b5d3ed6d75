package dev.sledlens.source;

import dev.sledlens.source.Definition.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a text defines, as a tree. */
final class Definitions {
    /** What is nested deeper is ignored, so that the tree can be walked by recursion. */
    private static final int MAX_DEPTH = 100;

    final Tokens tokens;
    final Definition file;
    final List<Definition> scopes = new ArrayList<>();

    private final Map<Integer, List<Definition>> byLine = new HashMap<>();
    private final Map<String, List<Definition>> byName = new HashMap<>();
    private final Map<String, List<Definition>> prototypes = new HashMap<>();

    Definitions(SourceText text, Language language) {
        tokens = Tokens.of(text, language);
        file = new Definition(tokens, Kind.FILE, "", 0, tokens.count() - 1);
        Scan scan = new Scan(language == Language.RUST ? new RustSyntax(tokens) : new CFamilySyntax(tokens));
        for (int token = 0; token < tokens.count(); token++) {
            scan.read(token);
        }
    }

    List<Definition> onLine(int line) {
        return byLine.getOrDefault(line, List.of());
    }

    List<Definition> named(String name) {
        return byName.getOrDefault(FunctionNames.indexKey(name), List.of());
    }

    List<Definition> prototypes(String name) {
        return prototypes.getOrDefault(name, List.of());
    }

    /** The innermost definition around the start of a line, or the file. */
    Definition around(int line) {
        return file.innermostAt(tokens.firstFrom(line));
    }

    /**
     * What a function that the compiler puts on this line was made from: the best explanation, and any that is as
     * good, such as a second lambda.
     */
    List<Definition> sourcesOf(int line, String baseName) {
        List<Definition> best = new ArrayList<>(1);
        int bestFit = 1;
        for (Definition definition : onLine(line)) {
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

    /** What a function was made from, given any line of its code: its opening brace as a rule. */
    @Nullable
    Definition sourceAround(int line, String baseName) {
        List<Definition> holding = new ArrayList<>(List.of(file));
        Definition best = null;
        int bestFit = 1;
        for (int i = 0; i < holding.size(); i++) {
            Definition definition = holding.get(i);
            int fit = definition.kind == Kind.TYPE && definition.line != line ? 0 : fit(definition, baseName);
            // A lambda in another, or in an operator(), is told from it by where its body opens.
            fit += fit > 1 && tokens.isOn(definition.body, line) ? 10 : 0;
            if (fit > bestFit || (fit == bestFit && definition.line < line)) {
                best = definition;
                bestFit = fit;
            }
            addChildrenHolding(definition, line, holding);
        }
        return best;
    }

    private void addChildrenHolding(Definition parent, int line, List<Definition> into) {
        int first = tokens.firstFrom(line);
        int end = tokens.firstFrom(line + 1);
        for (Definition child : parent.children) {
            if (child.first < end && child.last >= first) {
                into.add(child);
            }
        }
    }

    private static int fit(Definition definition, String baseName) {
        if (FunctionNames.isNamed(definition, baseName)) {
            return 6;
        }
        return switch (definition.kind) {
            case LAMBDA, CLOSURE -> FunctionNames.mayBeAnonymous(baseName) ? 5 : 0;
            case TYPE -> FunctionNames.mayBeImplicit(baseName, definition.name) ? 4 : 0;
            case MACRO -> definition.defined ? 3 : 2;
            // A macro may have renamed it.
            case FUNCTION, METHOD -> 1;
            case FILE, NAMESPACE -> 0;
        };
    }

    private final class Scan {
        private final Syntax syntax;
        private Definition parent = file;
        private int depth;
        private int headName;
        private int headEnd;

        Scan(Syntax syntax) {
            this.syntax = syntax;
        }

        void read(int token) {
            // What began in one branch of an #if does not hold what the next branch has.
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
            Definition found = syntax.at(token, parent, token < headEnd);
            if (found != null && depth < MAX_DEPTH && !isStatement(found)) {
                add(found);
            }
        }

        /** In a body, "FOR_EACH(x) {" and "Lock lock(mutex);" only look like declarations. */
        private boolean isStatement(Definition found) {
            if (!parent.holdsStatements() || (found.defined && found.kind != Kind.MACRO)) {
                return false;
            }
            // Unless the body is still to be closed, which the indentation shows.
            return tokens.strayBraces() == 0 || tokens.column(found.first) > tokens.column(parent.first);
        }

        private void add(Definition found) {
            found.parent = parent;
            if (!found.isAnonymous() && (found.defined || found.kind != Kind.MACRO)) {
                headName = found.nameFirst;
                headEnd = found.body;
            }
            if (!found.defined) {
                Definition.addTo(prototypes, found.name, found);
                if (found.kind != Kind.MACRO) {
                    return;
                }
            }
            parent.children.add(found);
            Definition.addTo(byName, FunctionNames.indexKey(found.name), found);
            Definition.addTo(byLine, found.line, found);
            if (found.isScope()) {
                scopes.add(found);
            }
            parent = found;
            depth++;
        }
    }
}
