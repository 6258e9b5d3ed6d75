package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.Headers;
import dev.sledlens.documents.NameLines;
import dev.sledlens.documents.ProbeLines;
import dev.sledlens.functions.FileFunctions;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceFile;
import dev.sledlens.source.CompiledFunctionIndex;
import dev.sledlens.source.Language;
import dev.sledlens.source.ReparsedLines;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one binary has from one source file, on the lines of a <em>base text</em>: the text that was compiled or, if
 * that was never seen, the one on disk. Nothing here depends on unsaved edits, so it outlives keystrokes, and {@link
 * Placement} follows only what a request asks for from the base text to the present one.
 */
final class CompiledFile {
    private static final int NOWHERE = -1;
    /** The editor's text is checksummed after each keystroke only up to this size. */
    private static final int MAX_LINES_TO_CHECKSUM = 5000;

    /** The functions of one compiled line. {@code line} is that of their name in the base text, or -1. */
    record Functions(LineFunctions compiled, String name, int line) {}

    /** The sites of one probe on one compiled line. {@code line} is in the base text, or -1. */
    record Probe(List<ProbeSite> sites, int line) {}

    final LoadedBinary binary;
    final SourceText base;
    /** Whether the base text is the compiled one. */
    final boolean isCompiledText;
    /** By mechanism, and then in line order. */
    final List<Functions> functions = new ArrayList<>();

    final List<Probe> probes = new ArrayList<>();

    private final Language language;
    private final String md5;
    private final Map<String, FileFunctions> byMechanism = new LinkedHashMap<>();
    private final Lazy<CompiledFunctionIndex> index = new Lazy<>();
    private final Lazy<Map<Long, List<Functions>>> byAddress = new Lazy<>();
    private @Nullable Headers lastHeaders;
    private @Nullable HeaderEdits headerEdits;

    private CompiledFile(LoadedBinary binary, Document document, Set<SourceFile> spellings, Progress progress) {
        this.binary = binary;
        language = document.language();
        md5 = checksumToGoBy(spellings, document);
        Set<SourceFile> ofThatText = new LinkedHashSet<>(spellings);
        ofThatText.removeIf(file -> !file.md5().isEmpty() && !file.md5().equals(md5));
        for (FunctionCatalog catalog : binary.build().catalogs()) {
            byMechanism.put(catalog.table().mechanism(), catalog.inFile(ofThatText, progress));
        }
        SourceText compiled = md5.isEmpty() ? compiledByTime(document, spellings) : document.textWithChecksum(md5);
        isCompiledText = compiled != null;
        base = compiled != null ? compiled : document.savedText();
        byMechanism.values().forEach(ofMechanism -> addFunctions(ofMechanism.lines()));
        binary.build().probes().inFile(ofThatText, progress).forEach((line, sites) -> addProbes(line - 1, sites));
    }

    /** One for each binary that records the file. */
    static List<CompiledFile> allOf(Snapshot snapshot, Document document, Progress progress) {
        List<CompiledFile> files = new ArrayList<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            CompiledFile file = of(binary, document, progress);
            if (file != null) {
                files.add(file);
            }
        }
        return files;
    }

    /** Null if the binary does not record the file. */
    static @Nullable CompiledFile of(LoadedBinary binary, Document document, Progress progress) {
        Set<SourceFile> spellings =
                binary.paths().spellingsOf(document.realPath(), md5 -> document.textWithChecksum(md5) != null);
        return spellings.isEmpty() ? null : new CompiledFile(binary, document, spellings, progress);
    }

    /** Whether an edit, such as an undo, has brought back a compiled text that was never seen before. */
    boolean isRestoredIn(Document document) {
        return !isCompiledText
                && !md5.isEmpty()
                && document.text().lineCount() <= MAX_LINES_TO_CHECKSUM
                && document.textWithChecksum(md5) != null;
    }

    /** Null if no header has changed. Those of the last headers are kept, so a keystroke does not look again. */
    synchronized @Nullable HeaderEdits editsOf(Headers headers) {
        if (!headers.equals(lastHeaders)) {
            headerEdits = HeaderEdits.of(this, headers, language);
            lastHeaders = headers;
        }
        return headerEdits;
    }

    FileFunctions of(String mechanism) {
        return Objects.requireNonNull(byMechanism.get(mechanism));
    }

    /** Those that may have a part on some lines of an edited text, both included. */
    List<Functions> mayBeOn(SourceOutline edited, int firstLine, int lastLine) {
        return at(index().candidates(edited, firstLine, lastLine));
    }

    /** The same for the lines that were parsed again, and for some others. */
    List<Functions> mayBeOn(SourceOutline edited, ReparsedLines reparsed, BitSet otherLines) {
        BitSet found = index().candidates(edited, reparsed.first(), reparsed.lastAfter());
        otherLines.stream().forEach(line -> found.or(index().candidates(edited, line, line)));
        return at(found);
    }

    /** Those that an edit can have moved or marked, wherever they stand. */
    List<Functions> touchedBy(ReparsedLines reparsed, SourceOutline before, SourceOutline after) {
        BitSet found = index().dependingOn(before, reparsed.first(), reparsed.lastBefore());
        found.or(index().dependingOn(after, reparsed.first(), reparsed.lastAfter()));
        return at(found);
    }

    /** Functions that the linker folded have one code on several lines, of which the compiled line tells the right one. */
    @Nullable
    Functions withCodeAt(long address, int compiledLine) {
        List<Functions> all = byAddress.get(this::groupByAddress).getOrDefault(address, List.of());
        return all.stream()
                .filter(each -> each.compiled().line() == compiledLine)
                .findFirst()
                .orElse(all.isEmpty() ? null : all.get(0));
    }

    /** It parses the base text, which the edited texts then share. */
    CompiledFunctionIndex index() {
        return index.get(() -> new CompiledFunctionIndex(
                SourceOutline.of(base, language),
                functions.stream()
                        .map(each -> new SourceOutline.Function(each.line(), each.name()))
                        .toList()));
    }

    private List<Functions> at(BitSet indexes) {
        return indexes.stream().mapToObj(functions::get).toList();
    }

    private Map<Long, List<Functions>> groupByAddress() {
        Map<Long, List<Functions>> groups = new HashMap<>();
        for (Functions each : functions) {
            for (CompiledFunction<Present> function : each.compiled().instrumented()) {
                groups.computeIfAbsent(function.address(), unused -> new ArrayList<>(1))
                        .add(each);
            }
        }
        return groups;
    }

    /** Units may have seen different versions of a header. Lines of two cannot be mixed, so a known one is chosen. */
    private static String checksumToGoBy(Set<SourceFile> spellings, Document document) {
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
    private @Nullable SourceText compiledByTime(Document document, Set<SourceFile> spellings) {
        List<LineFunctions> lines = of(binary.program().table().mechanism()).lines();
        return document.textAsOf(
                binary.program().stamp().modified(),
                written -> binary.paths().cameWithCheckout(document.realPath(), written, spellings),
                text -> NameLines.agree(lines, text, language));
    }

    private void addFunctions(List<LineFunctions> lines) {
        SourceOutline outline = SourceOutline.of(base, language);
        int[] found = isCompiledText ? new int[0] : NameLines.find(lines, outline);
        for (int i = 0; i < lines.size(); i++) {
            LineFunctions compiled = lines.get(i);
            int recorded = isCompiledText ? compiled.line() - 1 : found[i];
            String name = NameLines.nameOn(compiled, base.line(recorded));
            int line = isCompiledText ? NameLines.lineOf(compiled.line(), compiled.exact(), name, outline) : recorded;
            functions.add(new Functions(compiled, name, line < base.lineCount() ? line : NOWHERE));
        }
    }

    private void addProbes(int compiledLine, List<ProbeSite> sites) {
        Map<String, List<ProbeSite>> byProbe = new LinkedHashMap<>();
        for (ProbeSite site : ProbeLines.withoutFolded(sites, base.line(compiledLine))) {
            byProbe.computeIfAbsent(site.fullName(), name -> new ArrayList<>()).add(site);
        }
        for (List<ProbeSite> probe : byProbe.values()) {
            int line =
                    isCompiledText ? compiledLine : ProbeLines.find(probe.get(0).name(), compiledLine, null, base);
            probes.add(new Probe(probe, line));
        }
    }
}
