package dev.sledlens.source;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The #if branches and macros of a text. Which branch of an #if was compiled is unknown, so all are kept but
 * those that no build can take, like that of "#if 0".
 */
final class Directives {
    /** An #if whose #endif is still to come. */
    private static final class Conditional {
        final int start;
        final long outerCondition;
        final boolean outerSkipping;
        final IntArrayList laterBranches = new IntArrayList();
        /** The directive of each branch so far, with a semicolon in place of its code. */
        final StringBuilder skeleton = new StringBuilder();

        boolean decided;

        Conditional(int start, long outerCondition, boolean outerSkipping) {
            this.start = start;
            this.outerCondition = outerCondition;
            this.outerSkipping = outerSkipping;
        }
    }

    final Map<String, List<Macros.Macro>> macros = new HashMap<>();

    private final Deque<Conditional> open = new ArrayDeque<>();
    private final TreeMap<Integer, Long> conditions = new TreeMap<>();
    private final Map<Integer, String> openAtEnd = new HashMap<>();
    /** Three tokens for each branch but the first: its own first, its group's first, the one after its group. */
    private final IntArrayList branches = new IntArrayList();

    private int[] groupStarts = {};
    private int[] groupEnds = {};
    private long condition;
    private boolean skipping;

    /** Reads the directive from this "#" to the last token, and returns whether the code after it is never compiled. */
    boolean read(Tokens tokens, int hash) {
        switch (tokens.text(hash + 1)) {
            case "if", "ifdef", "ifndef" -> {
                open.push(new Conditional(hash, condition, skipping));
                enterBranch(tokens, hash);
            }
            case "else", "elif", "elifdef", "elifndef" -> enterBranch(tokens, hash);
            case "endif" -> closeGroup(hash);
            case "define" -> define(tokens, hash + 2);
            default -> {}
        }
        return skipping;
    }

    void finish(int tokenCount) {
        open.descendingIterator()
                .forEachRemaining(group -> openAtEnd.merge(group.start, group.skeleton.toString(), String::concat));
        while (!open.isEmpty()) {
            closeGroup(tokenCount);
        }
        if (branches.size() > 0) {
            groupStarts = new int[tokenCount];
            groupEnds = new int[tokenCount];
        }
        for (int i = 0; i < branches.size(); i += 3) {
            groupStarts[branches.get(i)] = branches.get(i + 1);
            groupEnds[branches.get(i)] = branches.get(i + 2);
        }
    }

    /** Whether this token is the first of an #else or #elif that follows a branch with code. */
    boolean startsLaterBranch(int token) {
        return token >= 0 && token < groupEnds.length && groupEnds[token] != 0;
    }

    int groupEnd(int laterBranch) {
        return groupEnds[laterBranch];
    }

    int pastOtherBranches(int token) {
        int past = token;
        while (startsLaterBranch(past)) {
            past = groupEnds[past];
        }
        return past;
    }

    int beforeOtherBranches(int token) {
        int before = token;
        while (startsLaterBranch(before)) {
            before = groupStarts[before];
        }
        return before;
    }

    int groupStart(int laterBranch) {
        return groupStarts[laterBranch];
    }

    /** A hash of the conditions under which a token is compiled. */
    long condition(int token) {
        Map.Entry<Integer, Long> entry = conditions.floorEntry(token);
        return entry == null ? 0 : entry.getValue();
    }

    /** The directives of the #ifs that are open at the end, as source, by the first token after each #if. */
    Map<Integer, String> openConditionals() {
        return openAtEnd;
    }

    private void enterBranch(Tokens tokens, int hash) {
        Conditional group = open.peek();
        if (group == null) {
            return;
        }
        String test = tokens.join(hash + 2, tokens.count());
        skipping = group.outerSkipping || group.decided || isFalse(test);
        group.decided |= test.equals("1") || test.equals("true");
        if (hash > group.start) {
            group.laterBranches.add(hash);
            group.skeleton.append(";\n");
        }
        group.skeleton
                .append(tokens.source.text(), tokens.start(hash), tokens.end(tokens.count() - 1))
                .append('\n');
        condition = condition * 1_000_003 + tokens.join(hash, tokens.count()).hashCode();
        conditions.put(hash, condition);
    }

    private static boolean isFalse(String test) {
        return test.equals("0")
                || test.equals("(0)")
                || test.equals("false")
                || ((test.startsWith("0&&") || test.endsWith("&&0")) && !test.contains("||"));
    }

    private void closeGroup(int end) {
        Conditional group = open.poll();
        if (group == null) {
            return;
        }
        for (int i = 0; i < group.laterBranches.size() && group.laterBranches.get(i) < end; i++) {
            branches.add(group.laterBranches.get(i));
            branches.add(group.start);
            branches.add(end);
        }
        skipping = group.outerSkipping;
        condition = group.outerCondition;
        conditions.put(end, condition);
    }

    private void define(Tokens tokens, int name) {
        int first = name + 1;
        if (skipping || first >= tokens.count()) {
            return;
        }
        List<String> words = new ArrayList<>();
        for (int token = first; token < tokens.count(); token++) {
            if (tokens.kind(token) == Tokens.WORD) {
                words.add(tokens.text(token));
            }
        }
        boolean hasParameters = tokens.start(first) == tokens.end(name);
        macros.computeIfAbsent(tokens.text(name), unused -> new ArrayList<>(1))
                .add(new Macros.Macro(hasParameters, tokens.join(first, tokens.count()), words));
    }
}
