package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.NameLines;
import dev.sledlens.documents.ProbeLines;
import dev.sledlens.functions.FileFunctions;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceFile;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.FunctionTracker;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import dev.sledlens.view.Freshness;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts what one binary has from a file on the lines of its present text, by way of the text that was compiled. */
final class Placement {
    private static final int NOWHERE = -1;

    private final Snapshot snapshot;
    private final LoadedBinary binary;
    private final Document document;
    private final Language language;
    private final Map<String, FileFunctions> byMechanism = new LinkedHashMap<>();
    private final List<PlacedFunctions> functions = new ArrayList<>();
    private final List<PlacedProbe> probes = new ArrayList<>();

    /** Null if it was never seen. */
    private @Nullable SourceText compiledText;

    /** Null unless the present text differs from a known compiled one. */
    private @Nullable FunctionTracker tracker;

    Placement(Snapshot snapshot, LoadedBinary binary, Document document, Progress progress) {
        this.snapshot = snapshot;
        this.binary = binary;
        this.document = document;
        language = document.language();
        Set<SourceFile> spellings =
                binary.paths().spellingsOf(document.realPath(), md5 -> document.textWithChecksum(md5) != null);
        if (!spellings.isEmpty()) {
            placeAll(spellings, progress);
        }
    }

    List<PlacedFunctions> functions() {
        return functions;
    }

    List<PlacedProbe> probes() {
        return probes;
    }

    FileFunctions compiled(String mechanism) {
        return Objects.requireNonNull(byMechanism.get(mechanism));
    }

    private void placeAll(Set<SourceFile> spellings, Progress progress) {
        String md5 = checksumToGoBy(spellings);
        Set<SourceFile> ofThatText = new LinkedHashSet<>(spellings);
        ofThatText.removeIf(file -> !file.md5().isEmpty() && !file.md5().equals(md5));
        for (FunctionCatalog catalog : binary.build().catalogs()) {
            byMechanism.put(catalog.table().mechanism(), catalog.inFile(ofThatText, progress));
        }
        compiledText = md5.isEmpty() ? compiledByTime(spellings) : document.textWithChecksum(md5);
        if (compiledText != null && !compiledText.sameLines(document.text())) {
            tracker = new FunctionTracker(compiledText, document.text(), language);
        }
        for (FileFunctions compiled : byMechanism.values()) {
            placeFunctions(compiled.lines());
        }
        binary.build().probes().inFile(ofThatText, progress).forEach((line, sites) -> placeProbes(line - 1, sites));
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
    private @Nullable SourceText compiledByTime(Set<SourceFile> spellings) {
        List<LineFunctions> lines =
                compiled(binary.program().table().mechanism()).lines();
        return document.textAsOf(
                binary.program().stamp().modified(),
                written -> binary.paths().cameWithCheckout(document.realPath(), written, spellings),
                text -> NameLines.agree(lines, text, language));
    }

    /** Where functions stand in the present text; {@code declaredIn} is the text whose attributes count. */
    private record Position(
            int line,
            String name,
            Freshness freshness,
            IntUnaryOperator lineNow,
            SourceText declaredIn,
            int declaredAt) {}

    private void placeFunctions(List<LineFunctions> compiled) {
        SourceText text = compiledText;
        int[] byName =
                text == null ? NameLines.find(compiled, SourceOutline.of(document.text(), language)) : new int[0];
        Map<Integer, PlacedFunctions> byLine = new TreeMap<>();
        for (int i = 0; i < compiled.size(); i++) {
            LineFunctions each = compiled.get(i);
            Position at = text == null ? foundByName(each, byName[i]) : followed(each, text);
            if (at != null && at.line() >= 0 && at.line() < document.text().lineCount()) {
                PlacedFunctions first = byLine.get(at.line());
                byLine.put(at.line(), first == null ? placed(each, at) : merged(first, each, at.freshness()));
            }
        }
        functions.addAll(byLine.values());
    }

    private Position foundByName(LineFunctions compiled, int line) {
        return new Position(
                line, compiled.baseNames().get(0), Freshness.FILE_DIFFERS, inside -> NOWHERE, document.text(), line);
    }

    private @Nullable Position followed(LineFunctions compiled, SourceText text) {
        String name = NameLines.nameOn(compiled, text);
        int line = NameLines.lineOf(compiled.line(), compiled.exact(), name, SourceOutline.of(text, language));
        FunctionTracker edits = tracker;
        if (edits == null) {
            return new Position(line, name, Freshness.FRESH, inside -> inside - 1, text, line);
        }
        FunctionTracker.Tracked now = edits.track(line, name);
        return now == null
                ? null
                : new Position(
                        now.line(),
                        name,
                        now.edited() ? Freshness.EDITED : Freshness.FRESH,
                        inside -> edits.currentLine(inside - 1, line, name),
                        text,
                        line);
    }

    private PlacedFunctions placed(LineFunctions compiled, Position at) {
        return new PlacedFunctions(
                binary.info(),
                at.line(),
                at.name(),
                compiled,
                at.freshness(),
                at.lineNow(),
                // On demand, since only a function without sites needs its declaration parsed.
                () -> Attributes.declared(SourceOutline.of(at.declaredIn(), language), at.declaredAt(), at.name()),
                snapshot.costOf(binary, compiled.instrumented()));
    }

    private PlacedFunctions merged(PlacedFunctions first, LineFunctions more, Freshness freshness) {
        LineFunctions both = first.compiled().with(more);
        return new PlacedFunctions(
                binary.info(),
                first.line(),
                first.baseName(),
                both,
                first.freshness() == Freshness.FRESH ? freshness : first.freshness(),
                first.lineNow(),
                first.declared(),
                snapshot.costOf(binary, both.instrumented()));
    }

    private void placeProbes(int line, List<ProbeSite> sites) {
        Map<String, List<ProbeSite>> byProbe = new LinkedHashMap<>();
        SourceText text = compiledText != null ? compiledText : document.text();
        String written = line >= 0 && line < text.lineCount() ? text.line(line) : "";
        for (ProbeSite site : ProbeLines.withoutFolded(sites, written)) {
            byProbe.computeIfAbsent(site.provider() + ":" + site.name(), name -> new ArrayList<>())
                    .add(site);
        }
        for (List<ProbeSite> probe : byProbe.values()) {
            int now = tracker != null ? tracker.currentLine(line) : compiledText != null ? line : NOWHERE;
            Freshness freshness = Freshness.FRESH;
            if (now == NOWHERE) {
                freshness = compiledText == null ? Freshness.FILE_DIFFERS : Freshness.EDITED;
                now = ProbeLines.find(probe.get(0).name(), line, compiledText, document.text());
            }
            if (now >= 0 && now < document.text().lineCount()) {
                probes.add(new PlacedProbe(binary.info(), now, probe, freshness));
            }
        }
    }
}
