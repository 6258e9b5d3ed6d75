package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.functions.FunctionPattern;
import dev.sledlens.functions.NearestNames;
import dev.sledlens.functions.PatternSearch;
import dev.sledlens.model.Cause;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.view.CheckView;
import dev.sledlens.view.CheckView.Checked;
import dev.sledlens.view.NamedFunction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks that one binary instruments every function that some patterns name, by whichever mechanism. */
public final class RequiredCheck {
    private final LoadedBinary binary;
    private final List<FunctionPattern> patterns;
    private final CompiledOutlines outlines;
    private final List<Checked> checked = new ArrayList<>();
    private final Map<Checked, CompiledFunction<?>> functions = new HashMap<>();
    private final Set<String> matched = new HashSet<>();
    private final Set<String> seenNames = new HashSet<>();
    private final Set<Long> seenAddresses = new HashSet<>();

    private RequiredCheck(LoadedBinary binary, List<String> patterns) {
        this.binary = binary;
        this.patterns = patterns.stream().distinct().map(FunctionPattern::new).toList();
        outlines = new CompiledOutlines(binary.paths());
    }

    public static CheckView of(LoadedBinary binary, List<String> patterns) {
        return new RequiredCheck(binary, patterns).run();
    }

    private CheckView run() {
        PatternSearch search = new PatternSearch(binary.program(), patterns);
        search.files().forEach(this::checkFile);
        search.symbols().forEach(this::checkUndescribed);
        checked.removeAll(overridden(search.symbols().keySet()));
        // Units may spell one header's path in ways that cannot be told to be the same.
        Set<String> passed = checked.stream()
                .filter(Checked::passes)
                .map(RequiredCheck::linkageName)
                .filter(LinkageNames::isSharedByUnits)
                .collect(Collectors.toSet());
        checked.removeIf(each -> !each.passes() && passed.contains(linkageName(each)));
        List<CheckView.Unmatched> unmatched = patterns.stream()
                .map(FunctionPattern::text)
                .filter(text -> !matched.contains(text))
                .map(text -> new CheckView.Unmatched(text, NearestNames.to(text, binary.program())))
                .toList();
        return new CheckView(checked, unmatched);
    }

    /** A weak definition loses its symbol to another of its name, which is then the one that counts. */
    private Set<Checked> overridden(Set<Long> withSymbol) {
        Set<String> defined = new HashSet<>();
        for (CompiledFunction<?> function : functions.values()) {
            if (function.identity().file() == null && withSymbol.contains(function.address())) {
                defined.add(function.identity().linkageName());
            }
        }
        Set<Checked> overridden = new HashSet<>();
        functions.forEach((row, function) -> {
            if (function.instrumentation() instanceof Instrumentation.Absent absent
                    && absent.cause() != Cause.INLINED
                    && !withSymbol.contains(function.address())
                    && defined.contains(function.identity().linkageName())) {
                overridden.add(row);
            }
        });
        return overridden;
    }

    private void checkFile(Set<SourceFile> spellings) {
        Map<Integer, LineVerdict> lines = new TreeMap<>();
        for (FunctionCatalog catalog : binary.build().catalogs()) {
            for (LineFunctions line :
                    catalog.allInFile(spellings, Progress.NONE).lines()) {
                lines.computeIfAbsent(line.line(), number -> new LineVerdict()).add(LineVerdict.named(binary, line));
            }
        }
        for (LineVerdict line : lines.values()) {
            Set<NamedFunction> done = new HashSet<>();
            for (FunctionPattern pattern : patterns) {
                for (NamedFunction function : line.matching(pattern)) {
                    matched.add(pattern.text());
                    if (done.add(function)) {
                        add(pattern, function);
                    }
                }
            }
        }
    }

    private void add(FunctionPattern pattern, NamedFunction named) {
        CompiledFunction<?> function = named.function();
        SourceLine place = Objects.requireNonNull(function.declaredAt());
        Path local = binary.paths().localFile(place.file());
        SourceOutline outline = LineVerdict.hasSites(named) ? null : outlines.of(place.file());
        String baseName = Demangler.baseName(function.identity().linkageName());
        Checked row = new Checked(
                pattern.text(),
                named.name(),
                local == null
                        ? SourcePaths.tidy(place.file())
                        : binary.paths().asInWorkspace(local).toString(),
                place.line(),
                function.instrumentation(),
                outline == null
                        ? null
                        : Attributes.declared(outline, outline.nameLine(place.line() - 1, baseName), baseName));
        checked.add(row);
        functions.put(row, function);
        seenNames.add(function.identity().linkageName());
        seenAddresses.add(function.address());
    }

    /** For code that no line accounts for: that of a file compiled without -g, or what the compiler made itself. */
    private void checkUndescribed(long address, List<String> symbols) {
        Instrumentation.Present present = sitesAt(address);
        for (FunctionPattern pattern : patterns) {
            String symbol =
                    symbols.stream().filter(pattern::matches).findFirst().orElse(null);
            if (symbol == null) {
                continue;
            }
            boolean described = !binary.program().debug().unitsAt(address).isEmpty();
            boolean part = !LinkageNames.withoutSuffix(symbol).equals(symbol);
            boolean covered = (described || part) && seenNames.contains(LinkageNames.canonical(symbol));
            // A glob does not mean the implicit constructors among its class's functions.
            boolean incidental = described && present == null && matched.contains(pattern.text());
            matched.add(pattern.text());
            if (!covered && !incidental && seenAddresses.add(address)) {
                checked.add(new Checked(pattern.text(), FunctionName.of(symbol), null, 0, present, null));
            }
        }
    }

    private Instrumentation.@Nullable Present sitesAt(long address) {
        for (FunctionCatalog catalog : binary.build().catalogs()) {
            int function = catalog.table().tracedAt(address);
            if (function >= 0) {
                return catalog.instrumentation(function);
            }
        }
        return null;
    }

    private static String linkageName(Checked function) {
        return LinkageNames.canonical(Objects.requireNonNullElse(function.name().symbol(), ""));
    }
}
