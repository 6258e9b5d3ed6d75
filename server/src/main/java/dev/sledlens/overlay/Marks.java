package dev.sledlens.overlay;

import dev.sledlens.program.Bare;
import dev.sledlens.program.Instance;
import dev.sledlens.settings.NoSledLenses;
import dev.sledlens.source.Language;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import java.util.ArrayList;
import java.util.List;

/** Which marks are worth a lens, and what they stand for. */
final class Marks {
    /** A function of a header with fewer statements is an accessor or a forwarder, which nobody expects to trace. */
    private static final int MIN_HEADER_STATEMENTS = 3;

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

    /** Whether it answers a hover. One that would only be clutter as a lens still does. */
    static boolean isExplained(FunctionMark mark) {
        return hasSleds(mark) || mark.binary().settings().noSledLenses() != NoSledLenses.OFF;
    }

    static boolean hasLens(FunctionMark mark, FileView view) {
        if (hasSleds(mark) || mark.binary().settings().noSledLenses() != NoSledLenses.AUTO) {
            return isExplained(mark);
        }
        if (mark.declared().get() != null) {
            return true;
        }
        if (Language.isHeader(view.path().toString())
                && view.outline().statements(mark.line(), mark.baseName()) < MIN_HEADER_STATEMENTS) {
            return false;
        }
        // A lens above each inlined lambda or macro would break up the function or table around it.
        String written = mark.baseName().startsWith("operator") ? "operator" : mark.baseName();
        return view.text().line(mark.line()).contains(written)
                || mark.sites().bare().stream().anyMatch(function -> function.fate() == Bare.Fate.EMITTED);
    }
}
