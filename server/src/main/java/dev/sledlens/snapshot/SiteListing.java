package dev.sledlens.snapshot;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteLine;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.FiringLine;
import dev.sledlens.program.Program;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.view.ListedSite;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of {@code sites}: mechanism by mechanism in table order, and then the probes. None is kept. */
public final class SiteListing {
    private final LoadedBinary binary;
    private final Program program;
    private final Consumer<ListedSite> rows;
    private final Map<SourceFile, String> tidyPaths = new HashMap<>();

    private SiteListing(LoadedBinary binary, Consumer<ListedSite> rows) {
        this.binary = binary;
        this.program = binary.program();
        this.rows = rows;
    }

    public static void forEach(LoadedBinary binary, Consumer<ListedSite> rows) {
        SiteListing listing = new SiteListing(binary, rows);
        binary.build().catalogs().forEach(listing::addTable);
        binary.program().probes().forEach(listing::addProbe);
    }

    private void addTable(FunctionCatalog catalog) {
        InstrumentedFunctions table = catalog.table();
        // Folded code stands in XRay's table again for each function, with the same sleds.
        int[] functions = IntStream.range(0, table.functionCount())
                .filter(function -> table.tracedAt(table.functionAddress(function)) == function)
                .toArray();
        IntFunction<DescribedFunction> reader = catalog.stream(functions, new CompiledOutlines(binary.paths())::of)
                .reader();
        for (int function : functions) {
            DescribedFunction described = reader.apply(function);
            for (SiteLine site : described.sites()) {
                addSite(catalog, described, site);
            }
        }
        for (Site site : table.sitesInNoFunction()) {
            rows.accept(new ListedSite(
                    binary.info(),
                    table.compilerMechanism(),
                    site.kind().mapName(),
                    site.address(),
                    FunctionName.of(""),
                    null,
                    null,
                    null,
                    null));
        }
    }

    private void addSite(FunctionCatalog catalog, DescribedFunction described, SiteLine site) {
        long own = described.function().address();
        // An exit may lie in a cold part, which has a symbol of its own.
        long start = site.kind().isEntry() ? own : startOfHolder(site.address()).orElse(own);
        SourceLine declaredAt = described.function().declaredAt();
        rows.accept(new ListedSite(
                binary.info(),
                catalog.table().compilerMechanism(),
                site.kind().mapName(),
                site.address(),
                start == own ? described.name() : catalog.names().at(start),
                site.address() - start,
                null,
                tidyPath(declaredAt),
                site.line() > 0 ? site.line() : null));
    }

    private void addProbe(ProbeSite site) {
        FiringLine firing = FiringLine.of(site, program);
        SourceLine line = firing == null ? null : firing.line();
        OptionalLong start = startOfHolder(site.address());
        rows.accept(new ListedSite(
                binary.info(),
                site.flavor().mechanism(),
                (firing == null ? site : firing.site()).kind().jsonName(),
                site.address(),
                site.isTracepoint() && start.isEmpty()
                        ? FunctionName.of("")
                        : binary.build().catalog().names().of(site),
                start.isPresent() ? site.address() - start.getAsLong() : null,
                site.fullName(),
                tidyPath(line),
                line == null ? null : line.line()));
    }

    private OptionalLong startOfHolder(long address) {
        SymbolTable symbols = program.files().symbols();
        int symbol = symbols.containing(address);
        return symbol < 0 || symbols.size(symbol) == 0
                ? OptionalLong.empty()
                : OptionalLong.of(symbols.address(symbol));
    }

    private @Nullable String tidyPath(@Nullable SourceLine line) {
        return line == null ? null : tidyPaths.computeIfAbsent(line.file(), SourcePaths::tidy);
    }
}
