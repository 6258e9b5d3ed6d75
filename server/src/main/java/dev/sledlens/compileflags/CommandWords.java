package dev.sledlens.compileflags;

import java.util.ArrayList;
import java.util.List;

/** Splits a command line into the words that the compiler gets. */
final class CommandWords {
    private static final int MAX_RESPONSE_FILES = 64;

    private CommandWords() {}

    /** As a POSIX shell does, which is also how clang reads a response file. */
    static List<String> ofShell(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char quote = 0;
        for (int at = 0; at < command.length(); at++) {
            char c = command.charAt(at);
            if (c == '\\' && quote != '\'' && at + 1 < command.length()) {
                char next = command.charAt(++at);
                if (quote == '"' && "\"\\$`".indexOf(next) < 0) {
                    word.append(c);
                }
                word.append(next == '\n' ? "" : next);
            } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else if (quote == 0 && Character.isWhitespace(c)) {
                endWord(word, words);
            } else {
                word.append(c);
            }
        }
        endWord(word, words);
        return words;
    }

    /** As clang records its own command: it escapes spaces and backslashes, and a quote means nothing. */
    static List<String> ofRecorded(String command) {
        return ofShell(command.replace("\"", "\\\"").replace("'", "\\'"));
    }

    /** With the words of each "@file" in its place. One that cannot be read stays as it is. */
    static List<String> expanded(List<String> words, SideFiles files) {
        List<String> all = new ArrayList<>(words);
        int opened = 0;
        for (int at = 0; at < all.size(); at++) {
            String word = all.get(at);
            String text = word.startsWith("@") && ++opened <= MAX_RESPONSE_FILES ? files.read(word.substring(1)) : null;
            if (text != null) {
                all.remove(at);
                all.addAll(at--, ofShell(text));
            }
        }
        return all;
    }

    private static void endWord(StringBuilder word, List<String> words) {
        if (word.length() > 0) {
            words.add(word.toString());
            word.setLength(0);
        }
    }
}
