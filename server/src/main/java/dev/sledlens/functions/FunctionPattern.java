package dev.sledlens.functions;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.QualifiedName;
import dev.sledlens.demangle.TemplateArguments;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.settings.Glob;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Names functions as a whole: by a linkage name, or by a qualified name with or without template arguments and
 * parameters. Either may be a glob.
 */
public final class FunctionPattern {
    private static final Pattern LEADING_CONST =
            Pattern.compile("(?<=[(,<])\\s*+const\\s++((?:(?:unsigned|signed|long|short)\\s++)*+[\\w:]++)");
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*+");
    private static final Pattern SPACES = Pattern.compile("\\s++");
    private static final Pattern TAG = Pattern.compile("\\[abi:[^]]*+]");

    private final String text;
    private final String canonical;
    private final String squeezed;
    private final String glob;
    private final boolean namesLocals;

    /** A word that stands as it is in every matching symbol, which spares the others demangling. May be empty. */
    private final String literalWord;

    public FunctionPattern(String text) {
        this.text = text;
        canonical = LinkageNames.isMangled(text) ? LinkageNames.canonical(text) : text;
        String tidied = LEADING_CONST.matcher(TAG.matcher(text).replaceAll("")).replaceAll("$1 const");
        squeezed = squeeze(tidied).replace("(void)", "()").replace("::<", "<").replaceFirst("^::", "");
        glob = withLiteralPointers(squeezed);
        namesLocals = squeezed.contains("{") || squeezed.contains("$") || squeezed.contains("lambda");
        literalWord = LinkageNames.isMangled(text) ? "" : longestLiteralWord(text.split("[(<\\[]", -1)[0]);
    }

    public static boolean anyMatches(List<String> patterns, List<String> symbols) {
        return patterns.stream().map(FunctionPattern::new).anyMatch(pattern -> symbols.stream()
                .anyMatch(pattern::matches));
    }

    public String text() {
        return text;
    }

    public boolean matches(String symbol) {
        if (!symbol.contains(literalWord) || symbol.isEmpty()) {
            return false;
        }
        String plain = LinkageNames.withoutSuffix(symbol);
        if (symbol.equals(text) || LinkageNames.canonical(symbol).equals(canonical)) {
            return true;
        }
        if (!LinkageNames.isMangled(symbol)) {
            // C has no overloads, so its symbols have no parameters to compare.
            int parameters = squeezed.indexOf('(');
            return fits(plain)
                    || (parameters > 0 && squeezed.substring(0, parameters).equals(plain));
        }
        return LinkageNames.isMangled(text) ? Glob.matchesText(text, plain) : matches(QualifiedName.of(plain));
    }

    private boolean matches(QualifiedName function) {
        // A glob for a class's methods does not mean the lambdas inside them.
        if (function.isLocal() && !namesLocals) {
            return false;
        }
        String whole = function.name();
        String bare = TemplateArguments.removedFrom(whole);
        String anonymous = QualifiedName.ANONYMOUS;
        for (String name : List.of(whole, bare, whole.replace(anonymous, ""), bare.replace(anonymous, ""))) {
            String withParameters = name + function.parameters();
            if (fits(name)
                    || (squeezed.contains("(")
                            && (fits(withParameters) || fits(withParameters + function.qualifiers())))) {
                return true;
            }
        }
        // As a listing prints it, with its return type.
        return squeeze(function.readable()).equals(squeezed);
    }

    private boolean fits(String name) {
        String candidate = squeeze(name);
        return candidate.equals(squeezed) || Glob.matchesText(glob, candidate);
    }

    /** A star after a type in brackets is a pointer, and one after "operator" is that operator. */
    private static String withLiteralPointers(String pattern) {
        StringBuilder glob = new StringBuilder();
        int depth = 0;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            depth += c == '(' || c == '<' ? 1 : c == ')' || c == '>' ? -1 : 0;
            boolean pointer = c == '*' && depth > 0 && "(<,:".indexOf(pattern.charAt(at - 1)) < 0;
            boolean operator = c == '*' && pattern.startsWith("operator", at - "operator".length());
            glob.append(pointer || operator ? "[*]" : c);
        }
        return glob.toString();
    }

    private static String longestLiteralWord(String name) {
        // A return type before the name may be a builtin one, or be spelt once for several places.
        return WORD.matcher(name.substring(name.lastIndexOf(' ') + 1))
                .results()
                .map(MatchResult::group)
                .filter(word -> !Demangler.mayComeFromEncoding(word.toLowerCase(Locale.ROOT)))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }

    private static String squeeze(String name) {
        return SPACES.matcher(name).replaceAll("");
    }
}
