package dev.sledlens.source;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;

/** The tokens of a text, by index. Punctuation is its own kind, one character a token except for :: and ->. */
final class Tokens {
    static final int NONE = -1;

    static final char WORD = 'w';
    static final char LITERAL = '0';
    static final char SCOPE = 's';
    static final char ARROW = 'a';
    /** The kind of what lies before the first token and after the last. */
    static final char EDGE = 'e';

    static final int AFTER_LINE_END = 1;
    static final int AFTER_EMPTY_LINE = 2;
    static final int AFTER_DIRECTIVE = 4;

    /** The most tokens that a search for the other end of a declaration visits, so that no text takes quadratic time. */
    static final int MAX_LOOKAHEAD = 400;

    final TextBlock source;
    final Directives directives = new Directives();

    private final String text;
    private char[] kinds = new char[256];
    private byte[] flags = new byte[256];
    private int[] starts = new int[256];
    private int[] ends = new int[256];
    private int count;
    private int[] partners = {};
    private IntIntHashMap unfinishedBodies = new IntIntHashMap(0);
    private int unopenedBraces;
    private int unclosedBraces;
    private int[] openBrackets = {};
    private boolean endsCleanly;

    private Tokens(TextBlock source) {
        this.source = source;
        text = source.text();
    }

    static Tokens of(TextBlock source, Language language) {
        Tokens tokens = new Tokens(source);
        boolean endsWithLineEnd = new Lexer(tokens, language == Language.RUST).run();
        tokens.directives.finish(tokens.count);
        BracketMatcher brackets = new BracketMatcher(tokens);
        tokens.partners = brackets.partners();
        tokens.unfinishedBodies = brackets.unfinishedBodies();
        tokens.unopenedBraces = brackets.unopenedBraces();
        tokens.unclosedBraces = brackets.unclosedBraces();
        tokens.openBrackets = brackets.openAtEnd();
        tokens.endsCleanly = endsWithLineEnd && brackets.openBranchesAreEven();
        return tokens;
    }

    void add(char kind, int start, int end, int flagsBefore) {
        if (count == kinds.length) {
            kinds = Arrays.copyOf(kinds, count * 2);
            flags = Arrays.copyOf(flags, count * 2);
            starts = Arrays.copyOf(starts, count * 2);
            ends = Arrays.copyOf(ends, count * 2);
        }
        kinds[count] = kind;
        flags[count] = (byte) flagsBefore;
        starts[count] = start;
        ends[count++] = end;
    }

    void dropFrom(int token) {
        count = token;
    }

    int count() {
        return count;
    }

    /** How many braces have no partner, whatever text may follow. */
    int strayBraces() {
        return unopenedBraces + unfinishedBodies.size();
    }

    /** The partner of an opening brace. Without one, the last token before the next function or else of the text. */
    int endOfBody(int brace) {
        return partner(brace) != NONE ? partner(brace) : unfinishedBodies.getOrDefault(brace, count - 1);
    }

    int unclosedBraces() {
        return unclosedBraces;
    }

    /** The brackets that are open at the end, outermost first. */
    int[] openBrackets() {
        return openBrackets;
    }

    /** Whether the end is outside any comment or literal, and no open #if can change which brackets are open. */
    boolean endsCleanly() {
        return endsCleanly;
    }

    /** Whether a token is the brace of extern "C". */
    boolean opensLinkageBlock(int token) {
        return kind(token) == '{' && kind(token - 1) == LITERAL && is(token - 2, "extern");
    }

    char kind(int token) {
        return token < 0 || token >= count ? EDGE : kinds[token];
    }

    boolean isAny(int token, String someKinds) {
        return someKinds.indexOf(kind(token)) >= 0;
    }

    boolean is(int token, String word) {
        return kind(token) == WORD
                && ends[token] - starts[token] == word.length()
                && text.startsWith(word, starts[token]);
    }

    boolean hasFlag(int token, int flag) {
        return (flags[token] & flag) != 0;
    }

    int start(int token) {
        return starts[token];
    }

    int end(int token) {
        return ends[token];
    }

    int line(int token) {
        return source.lineAt(starts[token]);
    }

    int column(int token) {
        return source.columnAt(starts[token]);
    }

    String text(int token) {
        return kind(token) == EDGE ? "" : text.substring(starts[token], ends[token]);
    }

    /** The tokens of a range without the space and comments between them. */
    String join(int from, int to) {
        StringBuilder joined = new StringBuilder();
        for (int token = Math.max(from, 0); token < Math.min(to, count); token++) {
            if (token > from && kinds[token] == WORD && kind(token - 1) == WORD) {
                joined.append(' ');
            }
            joined.append(text, starts[token], ends[token]);
        }
        return joined.toString();
    }

    /** The other bracket of a pair, or NONE. */
    int partner(int token) {
        return kind(token) == EDGE ? NONE : partners[token];
    }

    /** The token that the compiler would see next: the later branches of an #if are passed over. */
    int next(int token) {
        return directives.pastOtherBranches(token + 1);
    }

    int previous(int token) {
        return directives.beforeOtherBranches(token) - 1;
    }

    /** The next token, or the one after the brackets that this one opens. Brackets that stay open reach the end. */
    int after(int token) {
        char kind = kind(token);
        if (kind == '(' || kind == '[' || kind == '{') {
            return partners[token] == NONE ? count : next(partners[token]);
        }
        return next(token);
    }

    /** The first token from this one on that is not part of a "[[...]]". */
    int pastAttributes(int token) {
        int past = token;
        while (kind(past) == '[' && kind(past + 1) == '[') {
            past = after(past);
        }
        return past;
    }

    /** The token after the template arguments that this one opens, or NONE if it is a comparison. */
    int afterAngles(int open) {
        int depth = 0;
        for (int token = open, steps = 0;
                steps < MAX_LOOKAHEAD && !isAny(token, ";)]}e");
                token = after(token), steps++) {
            if (kinds[token] == '<') {
                depth++;
            } else if (kinds[token] == '>' && --depth == 0) {
                return next(token);
            }
        }
        return NONE;
    }

    /** The token that opens the template arguments which this one closes, or NONE. */
    int openingAngle(int close) {
        int depth = 0;
        for (int token = close, steps = 0; steps < MAX_LOOKAHEAD && !isAny(token, ";([{}e"); steps++) {
            if (kinds[token] == '>') {
                depth++;
            } else if (kinds[token] == '<' && --depth == 0) {
                return token;
            }
            token = previous(isAny(token, ")]") ? partners[token] : token);
        }
        return NONE;
    }

    /** The first token that starts on this line or a later one. */
    int firstFrom(int line) {
        int found = Arrays.binarySearch(starts, 0, count, source.offset(line, 0));
        return found >= 0 ? found : -found - 1;
    }

    boolean isOn(int token, int line) {
        return kind(token) != EDGE && line(token) == line;
    }

    boolean hasCode(int line) {
        return isOn(firstFrom(line), line);
    }
}
