package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;

/**
 * Pairs brackets. Every branch of an #if starts with the brackets that were open at the #if, and the text after the
 * #endif goes on from the first branch.
 */
final class BracketMatcher {
    private static final int UNSET = -2;
    private static final int MAX_LEFT_OPEN = 8;

    private final Tokens tokens;
    private final int[] partners;
    /** For each token, the innermost bracket open before it. Following these links restores the stack at an #else. */
    private final int[] enclosing;
    /** For the token after an #endif: the innermost bracket that the first branch left open. */
    private final int[] resumed;
    /** Pairs of openers that share one closer after the #endif: that of a later branch, then that of the first. */
    private final IntArrayList twins = new IntArrayList();

    private final int[] openAtEnd;
    private boolean openBranchesAreEven = true;
    private int innermost = NONE;
    /** For each function's brace that is given up as unclosed: the last token before the next function. */
    private final IntIntHashMap unfinishedBodies = new IntIntHashMap(0);

    private int unopenedBraces;
    private int unclosedBraces;

    BracketMatcher(Tokens tokens) {
        this.tokens = tokens;
        int count = tokens.count();
        partners = new int[count];
        enclosing = new int[count];
        resumed = new int[count + 1];
        Arrays.fill(partners, NONE);
        Arrays.fill(resumed, UNSET);
        for (int token = 0; token < count; token++) {
            read(token);
        }
        IntArrayList stack = new IntArrayList();
        for (int open = innermost; open != NONE; open = enclosing[open]) {
            stack.add(open);
        }
        openAtEnd = stack.reverse().toArray();
        for (int start : tokens.directives.openConditionals().keySet()) {
            // The next branch would reopen a bracket that this one has closed.
            openBranchesAreEven &= start < count && (enclosing[start] == NONE || partners[enclosing[start]] == NONE);
        }
        resume(count);
        for (int open = innermost; open != NONE; open = enclosing[open]) {
            unclosedBraces += tokens.kind(open) == '{' ? 1 : 0;
        }
        for (int i = twins.size() - 2; i >= 0; i -= 2) {
            int closer = partners[twins.get(i + 1)];
            partners[twins.get(i)] = closer > twins.get(i) ? closer : NONE;
        }
    }

    int[] partners() {
        return partners;
    }

    int unopenedBraces() {
        return unopenedBraces;
    }

    IntIntHashMap unfinishedBodies() {
        return unfinishedBodies;
    }

    int unclosedBraces() {
        return unclosedBraces;
    }

    int[] openAtEnd() {
        return openAtEnd;
    }

    /** Whether the earlier branches of each #if that is open at the end left the brackets as they found them. */
    boolean openBranchesAreEven() {
        return openBranchesAreEven;
    }

    private void read(int token) {
        resume(token);
        if (tokens.directives.startsLaterBranch(token)) {
            int end = tokens.directives.groupEnd(token);
            if (resumed[end] == UNSET) {
                resumed[end] = innermost;
            } else {
                noteTwins(resumed[end]);
            }
            int atGroupStart = enclosing[tokens.directives.groupStart(token)];
            openBranchesAreEven &= end < tokens.count() || innermost == atGroupStart;
            innermost = atGroupStart;
        }
        if (tokens.kind(token) == '{' && innermost != NONE) {
            endUnfinishedFunction(token);
        }
        enclosing[token] = innermost;
        switch (tokens.kind(token)) {
            case '(', '[', '{' -> innermost = token;
            case ')' -> close('(', token);
            case ']' -> close('[', token);
            case '}' -> {
                // A parenthesis that is still to be closed must not unbalance the rest of the file.
                while (tokens.isAny(innermost, "([")) {
                    innermost = enclosing[innermost];
                }
                innermost = tokens.column(token) == 0 ? functionLeftOpen() : innermost;
                unopenedBraces += innermost == NONE ? 1 : 0;
                close('{', token);
            }
            default -> {}
        }
    }

    /**
     * What a "}" in the first column closes. If the braces still open in a function are all indented, the user has yet
     * to close them, and this one is the function's. The rest of the file then parses as before the keystroke.
     */
    private int functionLeftOpen() {
        int open = innermost;
        for (int steps = 0; open != NONE && steps < MAX_LEFT_OPEN; steps++, open = enclosing[open]) {
            if (opensUnindentedFunction(open)) {
                return open;
            }
            if (!isOnIndentedLine(open)) {
                break;
            }
        }
        return innermost;
    }

    /**
     * Functions do not nest, so where an unindented one begins inside another, the user has yet to close that. It ends
     * here, and the rest of the file parses as before the keystroke.
     */
    private void endUnfinishedFunction(int brace) {
        if (!opensUnindentedFunction(brace) || !isDeclaredName(parametersBefore(brace) - 1)) {
            return;
        }
        int unfinished = functionLeftOpen();
        if (opensUnindentedFunction(unfinished)) {
            int last = parametersBefore(brace);
            while (!tokens.isAny(last, ";{}")) {
                last--;
            }
            unfinishedBodies.put(unfinished, last);
            innermost = enclosing[unfinished];
        }
    }

    /** Whether a type or a scope stands before a word, as it does not in "else if" or before a macro's loop. */
    private boolean isDeclaredName(int word) {
        return tokens.kind(word) == Tokens.WORD
                && tokens.isAny(word - 1, "w*&>s~")
                && !Keywords.isMacro(tokens.text(word))
                && !Keywords.isKeyword(tokens.text(word))
                && !Keywords.STATEMENTS.contains(tokens.text(word - 1));
    }

    private boolean opensUnindentedFunction(int brace) {
        int parameters = parametersBefore(brace);
        if (parameters == NONE) {
            return false;
        }
        int first = tokens.firstFrom(tokens.line(parameters));
        return !isOnIndentedLine(first) && !tokens.is(first, "namespace") && !tokens.is(first + 1, "namespace");
    }

    /** The opening parenthesis of the list that a brace follows, or NONE. */
    private int parametersBefore(int brace) {
        int close = brace - 1;
        while (tokens.kind(close) == Tokens.WORD && Keywords.QUALIFIERS.contains(tokens.text(close))) {
            close--;
        }
        return tokens.kind(brace) == '{' && tokens.kind(close) == ')' ? partners[close] : NONE;
    }

    private boolean isOnIndentedLine(int token) {
        return tokens.source.indentation(tokens.line(token)) > 0;
    }

    private void close(char opener, int token) {
        if (tokens.kind(innermost) == opener) {
            partners[innermost] = token;
            partners[token] = innermost;
            innermost = enclosing[innermost];
        }
    }

    private void resume(int token) {
        if (resumed[token] != UNSET) {
            noteTwins(resumed[token]);
            innermost = resumed[token];
        }
    }

    private void noteTwins(int first) {
        for (int later = innermost, twin = first;
                later > first && tokens.kind(later) == tokens.kind(twin);
                later = enclosing[later], twin = enclosing[twin]) {
            twins.add(later);
            twins.add(twin);
        }
    }
}
