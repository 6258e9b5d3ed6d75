package dev.sledlens.overlay;

import dev.sledlens.text.Escapes;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Words a problem for an editor, which shows only the start of a long line. A problem reads "FILE: cause; cure", as
 * suits a terminal or a log; here the cause and the cure come first, and paths start at the workspace.
 */
public final class ProblemText {
    /** A path or a glob, but not the name of a command; then any section, line or offset in it. */
    private static final Pattern PLACE = Pattern.compile(
            "((?:(?:[A-Za-z]:)?[/\\\\][^;]*?|(?!sledlens\\.)[^\\s:]+)(?:: (?:\\.\\S+|__\\S+|[\\w .]+, offset 0x\\p{XDigit}+))?): (.*)",
            Pattern.DOTALL);

    private static final Pattern LACKS_SUBJECT =
            Pattern.compile("(is|was|has|holds|starts|needs|changed|cannot|may|does|decompresses) ");

    /** An entry that the user is to copy into the settings, and that must keep its paths. */
    private static final String SETTING = "sourceMap: {";

    /** The place is empty for a problem of the whole workspace. */
    private record Parts(String place, String cause) {}

    private final List<Path> roots;

    public ProblemText(Collection<Path> roots) {
        this.roots = roots.stream().filter(root -> root.getParent() != null).toList();
    }

    public String of(String problem) {
        return of(List.of(problem));
    }

    /** One line for problems that have the same {@link #causeOf cause}. */
    public String of(List<String> alike) {
        Parts first = split(alike.get(0));
        String more =
                alike.size() == 1 ? "" : (first.place().isEmpty() ? "" : ", ") + "and " + (alike.size() - 1) + " more";
        String cause = first.cause();
        String subject = subjectOf(cause);
        String place = first.place() + more;
        return Escapes.plain(subject + cause + (place.isEmpty() ? "" : " (" + place + ")"));
    }

    /** Many causes start with a verb, whose subject was the place. */
    private static String subjectOf(String cause) {
        if (cause.startsWith("matches ") || cause.startsWith("is a folder")) {
            return "the path ";
        }
        return LACKS_SUBJECT.matcher(cause).lookingAt() ? "the file " : "";
    }

    /** The same for problems that differ only in files, numbers and details. */
    public String causeOf(String problem) {
        // A path that cannot be mapped shows both when its binary loads and when each of its candidates is opened.
        if (problem.contains(SETTING) || problem.endsWith("in sourceMap")) {
            return SETTING;
        }
        return split(problem).cause().split("[,;(]", 2)[0].replaceAll("\\S*[/\\\\.\\d]\\S*", "");
    }

    private Parts split(String problem) {
        Matcher parts = PLACE.matcher(problem);
        if (!parts.matches()) {
            return new Parts("", relative(problem));
        }
        String place = parts.group(1);
        boolean whole = roots.size() == 1 && place.equals(roots.get(0).toString());
        return new Parts(whole ? "" : relative(place), relative(parts.group(2)));
    }

    private String relative(String text) {
        int end = text.contains(SETTING) ? text.indexOf(SETTING) : text.length();
        String prose = text.substring(0, end);
        for (Path root : roots) {
            String name = String.valueOf(root.getFileName());
            String start = "(?<![^\\s(])" + Pattern.quote(root.toString());
            prose = prose.replaceAll(
                            start + Pattern.quote(File.separator),
                            Matcher.quoteReplacement(roots.size() == 1 ? "" : name + File.separator))
                    .replaceAll(
                            start + "(?![^\\s,;)])",
                            Matcher.quoteReplacement(roots.size() == 1 ? "the workspace" : name));
        }
        return prose + text.substring(end);
    }
}
