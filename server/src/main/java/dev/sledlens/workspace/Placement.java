package dev.sledlens.workspace;

import dev.sledlens.bytes.Progress;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceFile;
import dev.sledlens.program.FileSites;
import dev.sledlens.program.LineSites;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.FunctionTracker;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts what one binary has from a file on the lines of its present text, by way of the text that was compiled. */
final class Placement {
    private static final int NOWHERE = -1;

    private final LoadedBinary binary;
    private final Document document;
    private final Language language;
    private final Map<Integer, FunctionMark> marks = new TreeMap<>();

    Placement(LoadedBinary binary, Document document, Language language) {
        this.binary = binary;
        this.document = document;
        this.language = language;
    }

    void addMarks(List<FunctionMark> functions, List<ProbeMark> probes, Progress progress) {
        Set<SourceFile> spellings =
                binary.paths().spellingsOf(document.path, md5 -> document.textWithChecksum(md5) != null);
        if (spellings.isEmpty()) {
            return;
        }
        String md5 = checksumToGoBy(spellings);
        Set<SourceFile> ofThatText = new LinkedHashSet<>(spellings);
        ofThatText.removeIf(file -> !file.md5().isEmpty() && !file.md5().equals(md5));
        FileSites sites = binary.program().sitesIn(ofThatText, progress);
        SourceText compiled = md5.isEmpty() ? compiledByTime(sites, spellings) : document.textWithChecksum(md5);
        FunctionTracker tracker = compiled == null || compiled.sameLines(document.text)
                ? null
                : new FunctionTracker(compiled, document.text, language);
        if (compiled == null) {
            placeByName(sites.functions());
        } else {
            sites.functions().forEach(line -> place(line, compiled, tracker));
        }
        functions.addAll(marks.values());
        sites.probes().forEach((line, onLine) -> placeProbes(line - 1, onLine, compiled, tracker, probes));
    }

    /** Units may have seen different versions of a header. Lines of two cannot be mixed, so a known one is chosen. */
    private String checksumToGoBy(Set<SourceFile> spellings) {
        String first = "";
        for (SourceFile file : spellings) {
            if (!file.md5().isEmpty() && document.textWithChecksum(file.md5()) != null) {
                return file.md5();
            }
            first = first.isEmpty() ? file.md5() : first;
        }
        return first;
    }

    /** Times can deceive, as when a file is saved during the link: the functions must stand where they should. */
    private @Nullable SourceText compiledByTime(FileSites sites, Set<SourceFile> spellings) {
        return document.history.asOf(
                binary.program().stamp().modified(),
                written -> binary.paths().cameWithCheckout(document.path, written, spellings),
                text -> NameLines.agree(sites.functions(), text, language));
    }

    private void place(LineSites sites, SourceText compiled, @Nullable FunctionTracker tracker) {
        String name = NameLines.nameOn(sites, compiled);
        int line = NameLines.lineOf(sites, name, SourceOutline.of(compiled, language));
        if (tracker == null) {
            add(new FunctionMark(
                    binary, line, name, sites, Freshness.FRESH, inside -> inside - 1, declared(compiled, line, name)));
            return;
        }
        FunctionTracker.Tracked now = tracker.track(line, name);
        if (now != null) {
            Freshness freshness = now.edited() ? Freshness.EDITED : Freshness.FRESH;
            add(new FunctionMark(
                    binary,
                    now.line(),
                    name,
                    sites,
                    freshness,
                    inside -> tracker.currentLine(inside - 1, line, name),
                    declared(compiled, line, name)));
        }
    }

    private void placeByName(List<LineSites> functions) {
        int[] lines = NameLines.find(functions, SourceOutline.of(document.text, language));
        for (int i = 0; i < lines.length; i++) {
            LineSites sites = functions.get(i);
            String name = sites.baseNames().get(0);
            add(new FunctionMark(
                    binary,
                    lines[i],
                    name,
                    sites,
                    Freshness.FILE_DIFFERS,
                    inside -> NOWHERE,
                    declared(document.text, lines[i], name)));
        }
    }

    /** Read on demand, since only a function without sleds needs its text parsed. */
    private Supplier<Attributes.@Nullable Mode> declared(SourceText text, int line, String name) {
        return () -> Attributes.declared(SourceOutline.of(text, language), line, name);
    }

    private void add(FunctionMark mark) {
        if (mark.line() < 0 || mark.line() >= document.text.lineCount()) {
            return;
        }
        FunctionMark first = marks.putIfAbsent(mark.line(), mark);
        if (first != null) {
            Freshness freshness = first.freshness() == Freshness.FRESH ? mark.freshness() : first.freshness();
            LineSites both = first.sites().with(mark.sites());
            marks.put(
                    mark.line(),
                    new FunctionMark(
                            binary, mark.line(), first.baseName(), both, freshness, first.lineNow(), first.declared()));
        }
    }

    private void placeProbes(
            int line,
            List<ProbeSite> sites,
            @Nullable SourceText compiled,
            @Nullable FunctionTracker tracker,
            List<ProbeMark> into) {
        Map<String, List<ProbeSite>> byProbe = new LinkedHashMap<>();
        SourceText text = compiled != null ? compiled : document.text;
        String written = line >= 0 && line < text.lineCount() ? text.line(line) : "";
        for (ProbeSite site : ProbeLines.withoutFolded(sites, written)) {
            byProbe.computeIfAbsent(site.provider() + ":" + site.name(), name -> new ArrayList<>())
                    .add(site);
        }
        for (List<ProbeSite> probe : byProbe.values()) {
            int now = tracker != null ? tracker.currentLine(line) : compiled != null ? line : NOWHERE;
            Freshness freshness = Freshness.FRESH;
            if (now == NOWHERE) {
                freshness = compiled == null ? Freshness.FILE_DIFFERS : Freshness.EDITED;
                now = ProbeLines.find(probe.get(0).name(), line, compiled, document.text);
            }
            if (now >= 0 && now < document.text.lineCount()) {
                into.add(new ProbeMark(binary, now, probe, freshness));
            }
        }
    }
}
