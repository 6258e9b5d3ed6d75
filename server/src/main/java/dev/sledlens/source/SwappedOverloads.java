package dev.sledlens.source;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.FunctionSignature;
import dev.sledlens.source.FunctionFinder.CompiledLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Notices functions of one name that have changed places, which leaves every name on its compiled line. The first
 * lenses of a file without a checksum wait for this, so the text is parsed only if its lines give cause.
 */
public final class SwappedOverloads {
    private static final int MAX_HEAD_LINES = 6;

    private SwappedOverloads() {}

    public static boolean areIn(SourceOutline outline, List<CompiledLine> compiled) {
        Map<String, List<CompiledLine>> byName = new HashMap<>();
        for (CompiledLine function : compiled) {
            if (!function.symbols().isEmpty()
                    && outline.text().line(function.line()).contains(function.baseName())) {
                byName.computeIfAbsent(function.baseName(), unused -> new ArrayList<>())
                        .add(function);
            }
        }
        List<CompiledLine> suspects = new ArrayList<>();
        for (List<CompiledLine> sameName : byName.values()) {
            if (sameName.size() > 1 && fitBetterSwapped(sameName, outline.text())) {
                suspects.addAll(sameName);
            }
        }
        return !suspects.isEmpty() && new FunctionFinder(outline).haveChangedPlaces(suspects);
    }

    private static boolean fitBetterSwapped(List<CompiledLine> functions, SourceText text) {
        List<FunctionSignature> signatures = new ArrayList<>();
        List<String> heads = new ArrayList<>();
        for (CompiledLine function : functions) {
            signatures.add(Demangler.signature(function.symbols().get(0)));
            heads.add(head(function, text));
        }
        // After any reordering, some neighbours are in the wrong order.
        for (int i = 1; i < heads.size(); i++) {
            int asCompiled = fit(signatures.get(i - 1), heads.get(i - 1)) + fit(signatures.get(i), heads.get(i));
            if (fit(signatures.get(i - 1), heads.get(i)) + fit(signatures.get(i), heads.get(i - 1)) > asCompiled) {
                return true;
            }
        }
        return false;
    }

    /** From the start of the name, with its qualifier, up to the body. */
    private static String head(CompiledLine function, SourceText text) {
        String first = text.line(function.line());
        StringBuilder head =
                new StringBuilder(first.substring(first.lastIndexOf(' ', first.indexOf(function.baseName())) + 1));
        for (int line = 1; line < MAX_HEAD_LINES && head.indexOf("{") < 0; line++) {
            head.append(text.line(function.line() + line));
        }
        return head.indexOf("{") < 0 ? head.toString() : head.substring(0, head.indexOf("{"));
    }

    /** How much of a signature the text of a head spells out. */
    private static int fit(FunctionSignature signature, String head) {
        List<String> scopes = signature.scopes();
        int fit = !scopes.isEmpty() && head.contains(scopes.get(scopes.size() - 1) + "::") ? 1 : 0;
        fit += signature.qualifiers().contains("const") == head.contains(") const") ? 1 : 0;
        List<String> parameters = signature.parameters();
        if (parameters == null) {
            return fit;
        }
        String[] written = head.contains("()")
                ? new String[0]
                : head.substring(head.indexOf('(') + 1).split(",", -1);
        for (int i = 0; i < Math.min(parameters.size(), written.length); i++) {
            String type = parameters.get(i);
            for (String word : type.substring(type.lastIndexOf(':') + 1)
                    .replace("*", " *")
                    .replace("&", " &")
                    .split(" ", -1)) {
                fit += written[i].contains(word) ? 1 : -1;
            }
        }
        return fit - 2 * Math.abs(parameters.size() - written.length);
    }
}
