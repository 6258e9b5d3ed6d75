package dev.sledlens.workspace;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Line tables place a function at its opening brace. Where the source is at hand, this finds the line of its name. */
public final class DefinitionLines {
    private static final int MAX_FILES = 256;

    private final LoadedBinary binary;
    private final Map<SourceFile, Optional<SourceOutline>> outlines = new HashMap<>();

    public DefinitionLines(LoadedBinary binary) {
        this.binary = binary;
    }

    public synchronized SourceLine refine(SourceLine place, String symbol) {
        return cachedOutline(place.file())
                .map(outline -> outline.definitionAround(place.line() - 1, Demangler.baseName(symbol)))
                .map(line -> new SourceLine(place.file(), line + 1))
                .orElse(place);
    }

    /** Of the symbols of some folded functions, the one that is defined around a place. */
    public synchronized Optional<String> writtenAt(SourceLine place, List<String> symbols) {
        return cachedOutline(place.file())
                .map(outline -> outline.functionAt(place.line() - 1))
                .flatMap(function -> symbols.stream()
                        .filter(symbol -> Demangler.baseName(symbol).equals(function.name()))
                        .findFirst());
    }

    private Optional<SourceOutline> cachedOutline(SourceFile file) {
        if (outlines.size() > MAX_FILES) {
            outlines.clear();
        }
        return outlines.computeIfAbsent(file, this::outline);
    }

    private Optional<SourceOutline> outline(SourceFile file) {
        Path local = binary.paths().localFile(file);
        Version version = local == null ? null : Version.read(local);
        return version == null || (!file.md5().isEmpty() && !version.hasChecksum(file.md5()))
                ? Optional.empty()
                : Optional.of(SourceOutline.of(version.text, Language.of(file.name())));
    }
}
