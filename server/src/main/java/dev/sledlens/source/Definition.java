package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function or a scope of a text. Positions are tokens. It is filled in as it is parsed, and not changed later. */
final class Definition {
    enum Kind {
        FILE,
        NAMESPACE,
        /** A class, a Rust impl or trait, an Objective-C implementation. */
        TYPE,
        FUNCTION,
        /** Of Objective-C. */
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
    final List<Definition> children = new ArrayList<>();

    /** The line that the compiler records. */
    int line;

    int first;
    int last;
    /** Where the scopes written before the name begin. */
    int qualifiedFirst;
    /** Those scopes without template arguments, as "a::b::". */
    String qualifier = "";
    /** What tells it from others of its name and stays when it is edited: the "A,B" of TEST(A, B). */
    String distinction = "";
    /** The opening parenthesis, or NONE. */
    int parameters = NONE;
    /** The token after the declaration proper: the opening brace as a rule. */
    int body;
    /** False for a prototype, and for a macro that no braces follow. */
    boolean defined = true;

    @Nullable
    Definition parent;

    private volatile @Nullable String key;
    private volatile @Nullable Map<String, List<Definition>> members;

    Definition(Tokens tokens, Kind kind, String name, int nameFirst, int nameLast) {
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

    Definition withBody(int brace) {
        body = brace;
        last = tokens.partner(brace) == NONE ? tokens.count() - 1 : tokens.partner(brace);
        return this;
    }

    boolean isScope() {
        return kind == Kind.NAMESPACE || kind == Kind.TYPE;
    }

    boolean isAnonymous() {
        return kind == Kind.LAMBDA || kind == Kind.CLOSURE;
    }

    /** Whether statements stand in it, as opposed to declarations. */
    boolean holdsStatements() {
        return defined && !isScope() && kind != Kind.FILE;
    }

    int firstLine() {
        return tokens.line(first);
    }

    int lastLine() {
        return tokens.source.lineAt(tokens.end(last) - 1);
    }

    /** The function that it is local to, or else the file. */
    Definition owner() {
        Definition owner = this;
        while (owner.parent != null && (owner == this || owner.isScope())) {
            owner = owner.parent;
        }
        return owner;
    }

    String label() {
        return distinction.isEmpty() ? qualifier + name : qualifier + name + "<" + distinction + ">";
    }

    /** Its full name within its owner. Overloads share one, and so do all lambdas. */
    String key() {
        String known = key;
        if (known == null) {
            known = parent != null && parent.isScope() ? parent.key() + "::" + label() : label();
            key = known;
        }
        return known;
    }

    /** What this owner has under a key, in the order of the text. */
    List<Definition> members(String memberKey) {
        Map<String, List<Definition>> known = members;
        if (known == null) {
            known = new HashMap<>();
            addMembersTo(known);
            members = known;
        }
        return known.getOrDefault(memberKey, List.of());
    }

    private void addMembersTo(Map<String, List<Definition>> byKey) {
        for (Definition child : children) {
            addTo(byKey, child.key(), child);
            if (child.isScope()) {
                child.addMembersTo(byKey);
            }
        }
    }

    static <K> void addTo(Map<K, List<Definition>> groups, K key, Definition definition) {
        List<Definition> group = groups.get(key);
        if (group == null) {
            group = new ArrayList<>(1);
            groups.put(key, group);
        }
        group.add(definition);
    }

    /** The innermost definition, this one included, that holds a token. */
    Definition innermostAt(int token) {
        for (int i = children.size() - 1; i >= 0; i--) {
            Definition child = children.get(i);
            if (child.first <= token && token <= child.last) {
                return child.innermostAt(token);
            }
        }
        return this;
    }
}
