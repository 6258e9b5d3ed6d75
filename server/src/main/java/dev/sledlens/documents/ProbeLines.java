package dev.sledlens.documents;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.source.SourceText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a probe in a text by its name: "gc-start" is written gc__start or NODE_GC_START. */
public final class ProbeLines {
    private ProbeLines() {}

    /** Where a probe is whose line was edited or is not known to be unchanged; -1 unless that is clear. */
    public static int find(String name, int compiledLine, @Nullable SourceText compiled, SourceText current) {
        List<Integer> now = mentions(name, current);
        if (compiled == null) {
            return now.contains(compiledLine) ? compiledLine : now.size() == 1 ? now.get(0) : -1;
        }
        List<Integer> before = mentions(name, compiled);
        int index = before.indexOf(compiledLine);
        return index >= 0 && before.size() == now.size() ? now.get(index) : -1;
    }

    /** Code folding gives the probes of several lines one address. Of those, a line keeps the one that it names. */
    public static List<ProbeSite> withoutFolded(List<ProbeSite> sites, String line) {
        String written = letters(line);
        Set<Long> named = new HashSet<>();
        for (ProbeSite site : sites) {
            if (written.contains(letters(site.name()))) {
                named.add(site.address());
            }
        }
        List<ProbeSite> own = new ArrayList<>();
        for (ProbeSite site : sites) {
            if (!named.contains(site.address()) || written.contains(letters(site.name()))) {
                own.add(site);
            }
        }
        return own;
    }

    private static List<Integer> mentions(String name, SourceText text) {
        List<Integer> lines = new ArrayList<>();
        for (int line = 0; line < text.lineCount(); line++) {
            String content = text.line(line).strip();
            boolean comment = content.startsWith("//") || content.startsWith("/*") || content.startsWith("* ");
            if (!comment && (isMacroCall(content) || content.contains("trace_" + name)) && spells(content, name)) {
                lines.add(line);
            }
        }
        return lines;
    }

    /** Outside the kernel, probes are fired by macros, whose names are in capitals. */
    private static boolean isMacroCall(String line) {
        for (int open = line.indexOf('('); open > 0; open = line.indexOf('(', open + 1)) {
            char last = line.charAt(open - 1);
            if (Character.isUpperCase(last) || Character.isDigit(last)) {
                return true;
            }
        }
        return false;
    }

    public static boolean spells(String source, String probeName) {
        return letters(source).contains(letters(probeName));
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }
}
