package dev.sledlens.view;

import dev.sledlens.model.Cause;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.settings.NoSledLenses;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.List;

/** What one snapshot has on one text. Both lists are in line order, and on a line the most telling comes first. */
public record FileView(
        Path path, SourceText text, Language language, List<PlacedFunctions> functions, List<PlacedProbe> probes) {
    /** A function of a header with fewer statements is an accessor or a forwarder, which nobody expects to trace. */
    private static final int MIN_HEADER_STATEMENTS = 3;

    public SourceOutline outline() {
        return SourceOutline.of(text, language);
    }

    /** Whether any binary has code from this file. */
    public boolean isKnown() {
        return !functions.isEmpty() || !probes.isEmpty();
    }

    /** False where a lens that only says why there are no sites would be clutter. */
    public boolean hasLens(PlacedFunctions placed) {
        if (placed.hasSites() || placed.binary().noSledLenses() != NoSledLenses.AUTO) {
            return placed.isExplained();
        }
        if (placed.declared().get() != null) {
            return true;
        }
        if (Language.isHeader(path.toString())
                && outline().statements(placed.line(), placed.baseName()) < MIN_HEADER_STATEMENTS) {
            return false;
        }
        // A lens above each inlined lambda or macro would break up the function or table around it.
        String written = placed.baseName().startsWith("operator") ? "operator" : placed.baseName();
        return text.line(placed.line()).contains(written)
                || LineFunctions.mostTelling(placed.toExplain())
                                .instrumentation()
                                .cause()
                                .fate()
                        == Cause.Fate.EMITTED;
    }
}
