package dev.sledlens.overlay;

import dev.sledlens.program.Bare;
import dev.sledlens.program.Instance;
import dev.sledlens.settings.NoSledLenses;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import java.util.ArrayList;
import java.util.List;

/** Which marks are worth a lens, and what they stand for. */
final class Marks {
    /** A function of a header that spans fewer lines is an accessor or a forwarder, and expected to be inlined. */
    private static final int MIN_HEADER_LINES = 6;

    private Marks() {}

    static int[] functions(FunctionMark mark) {
        List<Instance> instances = mark.sites().instances();
        int[] functions = new int[instances.size()];
        for (int i = 0; i < functions.length; i++) {
            functions[i] = instances.get(i).function();
        }
        return functions;
    }

    static boolean hasSleds(FunctionMark mark) {
        return !mark.sites().instances().isEmpty();
    }

    /** The instances of a template that lack the sleds that others have. A line of unlike functions has none. */
    static List<Bare> bareInstances(FunctionMark mark) {
        List<Bare> bare = new ArrayList<>();
        if (mark.sites().baseNames().size() == 1 && mark.binary().settings().noSledLenses() != NoSledLenses.OFF) {
            for (Bare function : mark.sites().bare()) {
                if (function.fate() != Bare.Fate.DROPPED) {
                    bare.add(function);
                }
            }
        }
        return bare;
    }

    static boolean isShown(FunctionMark mark, FileView view) {
        NoSledLenses setting = mark.binary().settings().noSledLenses();
        if (hasSleds(mark) || setting != NoSledLenses.AUTO) {
            return hasSleds(mark) || setting == NoSledLenses.ALL;
        }
        for (Bare function : mark.sites().bare()) {
            if (function.fate() == Bare.Fate.EMITTED) {
                return true;
            }
        }
        // A lens above each lambda or macro would break up the function or table around it.
        if (!view.text()
                .line(mark.line())
                .contains(mark.baseName().startsWith("operator") ? "operator" : mark.baseName())) {
            return false;
        }
        if (!Language.isHeader(view.path().toString())) {
            return true;
        }
        SourceOutline.Extent extent = view.outline().extent(mark.line(), mark.baseName());
        return extent.lastLine() - mark.line() + 1 >= MIN_HEADER_LINES;
    }
}
