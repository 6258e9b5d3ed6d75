package dev.sledlens.overlay;

import dev.sledlens.text.Escapes;
import dev.sledlens.text.Fault;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words a fault for an editor, which shows only the start of a long line: cause, cure, and last the place. */
public final class ProblemText {
    /** A cause that starts with one of these has the place for its subject. */
    private static final Set<String> VERBS = Set.of(
            "is",
            "was",
            "has",
            "holds",
            "starts",
            "needs",
            "changed",
            "cannot",
            "may",
            "does",
            "decompresses",
            "matches");

    private static final String SOURCE_MAP = "sourceMap";

    private final List<Path> roots;

    public ProblemText(Collection<Path> roots) {
        this.roots = roots.stream().filter(root -> root.getParent() != null).toList();
    }

    public String of(Fault fault) {
        return of(List.of(fault));
    }

    /** One line for faults that have the same {@link #causeOf cause}. A cure keeps its paths, since it may be a setting to copy. */
    public String of(List<Fault> alike) {
        Fault first = alike.get(0);
        boolean whole = roots.size() == 1 && first.place().equals(roots.get(0).toString());
        String place = whole ? "" : relative(first.place());
        if (alike.size() > 1) {
            place += (place.isEmpty() ? "" : ", ") + "and " + (alike.size() - 1) + " more";
        }
        Fault shown = new Fault(place, subjectOf(first.cause()) + relative(first.cause()), first.cure());
        return Escapes.plain(shown.causeAndCure() + (place.isEmpty() ? "" : " (" + place + ")"));
    }

    /** The same for faults that differ only in files, numbers and details. */
    public static String causeOf(Fault fault) {
        // A path that cannot be mapped shows both when its binary loads and when each of its candidates is opened.
        return fault.cure().contains(SOURCE_MAP)
                ? SOURCE_MAP
                : fault.cause().split("[,(]", 2)[0].replaceAll("\\S*[/\\\\.\\d]\\S*", "");
    }

    private static String subjectOf(String cause) {
        if (!VERBS.contains(cause.split(" ", 2)[0])) {
            return "";
        }
        return cause.startsWith("matches") || cause.startsWith("is a folder") ? "the path " : "the file ";
    }

    /** With paths that start at the workspace. */
    private String relative(String text) {
        String prose = text;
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
        return prose;
    }
}
