package dev.sledlens.functions;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.QualifiedName;
import dev.sledlens.demangle.TemplateArguments;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.program.Program;
import dev.sledlens.settings.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** Finds the functions that a name which matches none may have meant. */
public final class NearestNames {
    private static final int MAX_NAMES = 3;

    private record Candidate(String name, int ownNameDistance, int distance) {}

    private NearestNames() {}

    /** Nearest first: by the function's own name, and then by its scope. They have parameters if it has. */
    public static List<String> to(String typed, Program program) {
        String qualified = LinkageNames.isMangled(typed)
                ? QualifiedName.of(typed).name()
                : TemplateArguments.removedFrom(typed).split("\\(", -1)[0].replace("*", "");
        String own = ownName(qualified);
        SymbolTable symbols = program.files().symbols();
        SymbolTable.Names names = symbols.names();
        TreeSet<Candidate> nearest = new TreeSet<>(Comparator.comparingInt(Candidate::ownNameDistance)
                .thenComparingInt(Candidate::distance)
                .thenComparing(Candidate::name));
        for (int i = 0; i < symbols.count() && !own.isEmpty(); i++) {
            String symbol = LinkageNames.withoutSuffix(names.text(i));
            String base = Demangler.baseName(symbol);
            int distance =
                    base.contains(own) ? Math.min(base.length() - own.length(), 2) : Spelling.distance(own, base);
            if (distance <= Math.max(2, own.length() / 2) && !isOfXRayRuntime(symbol)) {
                QualifiedName name = QualifiedName.of(symbol);
                String bare = TemplateArguments.removedFrom(name.name());
                nearest.add(new Candidate(
                        typed.contains("(") ? name.name() + name.parameters() + name.qualifiers() : bare,
                        distance,
                        bare.endsWith("::" + qualified) ? 0 : Spelling.distance(qualified, bare)));
            }
            if (nearest.size() > MAX_NAMES) {
                nearest.pollLast();
            }
        }
        return nearest.stream().map(Candidate::name).toList();
    }

    private static boolean isOfXRayRuntime(String symbol) {
        return symbol.contains("__xray") || symbol.contains("__sanitizer");
    }

    private static String ownName(String qualified) {
        String[] parts = qualified.split("::", 0);
        return parts.length == 0 ? "" : parts[parts.length - 1];
    }
}
