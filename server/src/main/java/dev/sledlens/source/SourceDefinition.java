package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function or scope. Positions are tokens and lines of its {@link Segment}. Only the parser writes the fields. */
final class SourceDefinition {
    enum Kind {
        FILE,
        NAMESPACE,
        /** A class, a Rust impl or trait, an Objective-C implementation. */
        TYPE,
        FUNCTION,
        /** An Objective-C method. */
        METHOD,
        LAMBDA,
        /** A Rust closure or async block, or a block of Objective-C. */
        CLOSURE,
        /** What looks like the use of a macro, with a body or without. */
        MACRO
    }

    final Tokens tokens;
    final Kind kind;
    final String name;
    final int nameFirst;
    final int nameLast;
    final List<SourceDefinition> children = new ArrayList<>();

    /** The line that the compiler records. */
    int line;

    int first;
    int last;
    /** The first token of the qualified name: the "a" of "a::b::f". */
    int qualifiedFirst;
    /** The scopes written before the name, without template arguments: "a::b::". */
    String qualifier = "";
    /** Tells apart definitions of one name, and survives edits of the body: the "A,B" of TEST(A, B). */
    String discriminator = "";
    /** The opening parenthesis of the parameters, or NONE. */
    int parameters = NONE;
    /** The token after the declaration proper: the opening brace as a rule. */
    int body;
    /** False for a prototype, and for a macro that no braces follow. */
    boolean defined = true;

    @Nullable
    SourceDefinition parent;

    private volatile @Nullable String key;
    private volatile @Nullable Map<String, List<SourceDefinition>> members;

    SourceDefinition(Tokens tokens, Kind kind, String name, int nameFirst, int nameLast) {
        this.tokens = tokens;
        this.kind = kind;
        this.name = name;
        this.nameFirst = nameFirst;
        this.nameLast = nameLast;
        line = kind == Kind.FILE ? 0 : tokens.line(nameFirst);
        first = nameFirst;
        qualifiedFirst = nameFirst;
        body = nameLast;
        last = nameLast;
    }

    SourceDefinition withBody(int brace) {
        body = brace;
        last = tokens.endOfBody(brace);
        return this;
    }

    boolean isScope() {
        return kind == Kind.NAMESPACE || kind == Kind.TYPE;
    }

    boolean isFileOrNamespace() {
        return kind == Kind.FILE || kind == Kind.NAMESPACE;
    }

    /** Whether only namespaces enclose it. */
    boolean isTopLevel() {
        return parent == null || (parent.isFileOrNamespace() && parent.isTopLevel());
    }

    boolean isAnonymous() {
        return kind == Kind.LAMBDA || kind == Kind.CLOSURE;
    }

    /** Whether the body holds statements, as a function's does, and not declarations. */
    boolean holdsStatements() {
        return defined && !isScope() && kind != Kind.FILE;
    }

    /** Whether a word stands before the name. */
    boolean hasSpecifier(String word) {
        for (int token = first; token < nameFirst; token++) {
            if (tokens.is(token, word)) {
                return true;
            }
        }
        return false;
    }

    int firstLine() {
        return tokens.line(first);
    }

    int lastLine() {
        return tokens.source.lineAt(tokens.end(last) - 1);
    }

    /** The nearest enclosing function, or else the file. */
    SourceDefinition owner() {
        SourceDefinition owner = this;
        while (owner.parent != null && (owner == this || owner.isScope())) {
            owner = owner.parent;
        }
        return owner;
    }

    String label() {
        return discriminator.isEmpty() ? qualifier + name : qualifier + name + "<" + discriminator + ">";
    }

    /** The qualified name within the {@link #owner}. Overloads share a key, and so do all lambdas of an owner. */
    String key() {
        String known = key;
        if (known == null) {
            known = parent != null && parent.isScope() ? parent.key() + "::" + label() : label();
            key = known;
        }
        return known;
    }

    /** The types and functions that this one is the {@link #owner} of, by key and in text order. */
    Map<String, List<SourceDefinition>> members() {
        Map<String, List<SourceDefinition>> known = members;
        if (known == null) {
            known = new HashMap<>();
            addMembersTo(known);
            members = known;
        }
        return known;
    }

    private void addMembersTo(Map<String, List<SourceDefinition>> byKey) {
        for (SourceDefinition child : children) {
            if (child.kind != Kind.NAMESPACE) {
                addTo(byKey, child.key(), child);
            }
            if (child.isScope()) {
                child.addMembersTo(byKey);
            }
        }
    }

    static <K> void addTo(Map<K, List<SourceDefinition>> groups, K key, SourceDefinition definition) {
        groups.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(definition);
    }

    /** The innermost definition, this one included, that holds a token. */
    SourceDefinition innermostAt(int token) {
        for (int i = children.size() - 1; i >= 0; i--) {
            SourceDefinition child = children.get(i);
            if (child.first <= token && token <= child.last) {
                return child.innermostAt(token);
            }
        }
        return this;
    }
}
