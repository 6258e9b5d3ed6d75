package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.functions.NameSearch;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SiteLine;
import dev.sledlens.program.FiringLine;
import dev.sledlens.view.FoundFunction;
import dev.sledlens.view.SearchView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Finds functions by name, ID or address, and probes by name or address. */
final class SymbolSearch {
    /** Each result may cost the decoding of a unit, and a picker asks again with every key. */
    private static final int MAX_RESULTS = 50;

    private final Snapshot snapshot;
    private final String query;
    private final Locations locations;
    private final Progress progress;

    SymbolSearch(Snapshot snapshot, String query, Locations locations, Progress progress) {
        this.snapshot = snapshot;
        this.query = query;
        this.locations = locations;
        this.progress = progress;
    }

    SearchView run() {
        PackedId id = PackedId.parse(query);
        Stream<LoadedBinary> binaries = snapshot.binaries().stream();
        if (query.matches("0[xX]0*\\p{XDigit}{1,16}")) {
            long address = Long.parseUnsignedLong(query.substring(2), 16);
            return new SearchView(
                    query,
                    SearchView.Kind.ADDRESS,
                    binaries.filter(binary -> binary.info().linked())
                            .map(binary -> byAddress(binary, address))
                            .toList());
        }
        if (id != null) {
            return new SearchView(
                    query,
                    SearchView.Kind.ID,
                    binaries.map(binary -> byId(binary, id)).toList());
        }
        boolean unfinishedNumber = query.startsWith("#") || query.regionMatches(true, 0, "0x", 0, 2);
        return new SearchView(query, SearchView.Kind.NAME, query.isEmpty() || unfinishedNumber ? List.of() : byName());
    }

    private SearchView.Part byId(LoadedBinary binary, PackedId id) {
        int function = binary.functionWith(id);
        return new SearchView.Part(
                binary.info(),
                List.of(),
                found(binary, function < 0 ? new int[0] : new int[] {function}),
                id.object() > 0 && binary.objectId() == null ? OptionalInt.of(id.object()) : OptionalInt.empty());
    }

    /** The address of a site leads to that site's line; any other inside a function, to the function's. */
    private SearchView.Part byAddress(LoadedBinary binary, long address) {
        FunctionCatalog catalog = binary.build().catalog();
        int function = catalog.functionHolding(address);
        List<FoundFunction> functions = new ArrayList<>();
        for (FoundFunction each : found(binary, function < 0 ? new int[0] : new int[] {function})) {
            int line = catalog.describe(List.of(each.function()), progress).get(0).sites().stream()
                    .filter(site -> site.address() == address && !site.kind().isEntry())
                    .mapToInt(SiteLine::line)
                    .findFirst()
                    .orElse(0);
            functions.add(new FoundFunction(
                    binary.info(), each.function(), each.name(), locations.of(binary, each.function(), line), null));
        }
        List<SearchView.FoundProbe> probes = binary.program().probes().stream()
                .filter(site -> site.address() == address)
                .map(site -> new SearchView.FoundProbe(site, locations.of(binary, site)))
                .toList();
        return new SearchView.Part(binary.info(), probes, functions, OptionalInt.empty());
    }

    /** Each binary gets an equal share of the results that are still to be had. */
    private List<SearchView.Part> byName() {
        List<SearchView.Part> parts = new ArrayList<>();
        int room = MAX_RESULTS;
        for (LoadedBinary binary : snapshot.binaries()) {
            int left = snapshot.binaries().size() - parts.size();
            int share = Math.max(room + left - 1, 0) / left;
            List<SearchView.FoundProbe> probes = probesByName(binary, share);
            int[] functions = new NameSearch(binary.build().catalog().names().index(), query)
                    .find(share - probes.size(), progress);
            parts.add(new SearchView.Part(binary.info(), probes, found(binary, functions), OptionalInt.empty()));
            room -= probes.size() + functions.length;
        }
        return parts;
    }

    /** One result for each line that fires a probe. */
    private List<SearchView.FoundProbe> probesByName(LoadedBinary binary, int limit) {
        String wanted = spelling(query);
        Set<String> listed = new HashSet<>();
        List<SearchView.FoundProbe> found = new ArrayList<>();
        for (ProbeSite site : binary.program().probes()) {
            String name = site.fullName();
            if (found.size() < limit
                    && site.kind() == ProbeSite.Kind.PROBE
                    && spelling(name).contains(wanted)
                    && listed.add(name + " " + FiringLine.lineOf(site, binary.program()))) {
                found.add(new SearchView.FoundProbe(site, locations.of(binary, site)));
            }
        }
        return found;
    }

    /** DTrace writes "-" where the source and SystemTap have "__". */
    private static String spelling(String probe) {
        return probe.toLowerCase(Locale.ROOT).replace("__", "-");
    }

    private List<FoundFunction> found(LoadedBinary binary, int[] functions) {
        return locations.found(binary, functions, function -> null);
    }
}
