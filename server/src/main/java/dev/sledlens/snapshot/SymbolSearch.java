package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.functions.NameSearch;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SiteLine;
import dev.sledlens.program.FiringLine;
import dev.sledlens.view.FoundFunction;
import dev.sledlens.view.SearchView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds functions by name, ID or address, and probes by name or address. */
final class SymbolSearch {
    /** Each result may cost the decoding of a unit, and a picker asks again with every key. */
    private static final int MAX_RESULTS = 50;

    private static final Pattern ADDRESS = Pattern.compile("0[xX]0*\\p{XDigit}{1,16}");

    /** nm and objdump print addresses without "0x". A digit tells one from a word such as "face". */
    private static final Pattern BARE_ADDRESS = Pattern.compile("(?=.*\\d)0*\\p{XDigit}{4,16}");

    private static final class NameMatches {
        final LoadedBinary binary;
        final FunctionCatalog catalog;
        final List<ProbeSite> probes;
        final int[] functions;

        NameMatches(LoadedBinary binary, FunctionCatalog catalog, List<ProbeSite> probes, int[] functions) {
            this.binary = binary;
            this.catalog = catalog;
            this.probes = probes;
            this.functions = functions;
        }

        int count() {
            return probes.size() + functions.length;
        }
    }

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
        if (ADDRESS.matcher(query).matches()) {
            return byAddress(query.substring(2));
        }
        SearchView found = byIdOrName();

        return found.isEmpty() && BARE_ADDRESS.matcher(query).matches() ? byAddress(query) : found;
    }

    private SearchView byIdOrName() {
        PackedId id = PackedId.parse(query);
        if (id != null) {
            List<SearchView.Part> parts =
                    snapshot.binaries().stream().map(binary -> byId(binary, id)).toList();
            return new SearchView(query, SearchView.Kind.ID, parts, false);
        }
        boolean unfinishedNumber = query.startsWith("#") || query.regionMatches(true, 0, "0x", 0, 2);
        return query.isEmpty() || unfinishedNumber
                ? new SearchView(query, SearchView.Kind.NAME, List.of(), false)
                : byName();
    }

    private SearchView byAddress(String hexDigits) {
        long address = Long.parseUnsignedLong(hexDigits, 16);
        List<SearchView.Part> parts = snapshot.binaries().stream()
                .filter(binary -> binary.info().linked())
                .map(binary -> byAddress(binary, address))
                .toList();
        return new SearchView(query, SearchView.Kind.ADDRESS, parts, false);
    }

    private SearchView.Part byId(LoadedBinary binary, PackedId id) {
        int function = binary.functionWith(id);
        return new SearchView.Part(
                binary.info(),
                List.of(),
                found(binary, binary.build().catalog(), function < 0 ? new int[0] : new int[] {function}),
                id.object() > 0 && binary.objectId() == null ? OptionalInt.of(id.object()) : OptionalInt.empty());
    }

    /** The address of a site leads to that site's line; any other inside a function, to the function's. */
    private SearchView.Part byAddress(LoadedBinary binary, long address) {
        FunctionCatalog catalog = binary.build().catalogs().stream()
                .filter(each -> each.functionHolding(address) >= 0)
                .findFirst()
                .orElse(binary.build().catalog());
        int function = catalog.functionHolding(address);
        List<FoundFunction> functions = new ArrayList<>();
        for (FoundFunction each : found(binary, catalog, function < 0 ? new int[0] : new int[] {function})) {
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

    /** Binaries with few matches show them all, and the others share the rest of the room equally. */
    private SearchView byName() {
        List<NameMatches> all = new ArrayList<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            all.addAll(byName(binary));
        }
        int[] shares = new int[all.size()];
        int room = MAX_RESULTS;
        for (int round = 0; round < MAX_RESULTS; round++) {
            for (int i = 0; i < shares.length && room > 0; i++) {
                if (shares[i] < all.get(i).count()) {
                    shares[i]++;
                    room--;
                }
            }
        }
        List<SearchView.Part> parts = new ArrayList<>();
        for (int i = 0; i < shares.length; i++) {
            parts.add(firstOf(all.get(i), shares[i]));
        }
        return new SearchView(
                query,
                SearchView.Kind.NAME,
                parts,
                all.stream().mapToInt(NameMatches::count).sum() > MAX_RESULTS);
    }

    /** One for each mechanism. A function that has several is found with the first. */
    private List<NameMatches> byName(LoadedBinary binary) {
        List<NameMatches> matches = new ArrayList<>();
        List<InstrumentedFunctions> earlier = new ArrayList<>();
        for (FunctionCatalog catalog : binary.build().catalogs()) {
            // One more than fits shows that there are more.
            int[] named = new NameSearch(catalog.names().index(), query).find(MAX_RESULTS + 1, progress);
            int[] fresh = Arrays.stream(named)
                    .filter(function -> earlier.stream()
                            .allMatch(table -> table.tracedAt(catalog.table().functionAddress(function)) < 0))
                    .toArray();
            matches.add(new NameMatches(binary, catalog, earlier.isEmpty() ? probesByName(binary) : List.of(), fresh));
            earlier.add(catalog.table());
        }
        return matches;
    }

    private SearchView.Part firstOf(NameMatches matches, int count) {
        LoadedBinary binary = matches.binary;
        List<SearchView.FoundProbe> probes = matches.probes.stream()
                .limit(count)
                .map(site -> new SearchView.FoundProbe(site, locations.of(binary, site)))
                .toList();
        int[] functions = Arrays.copyOf(matches.functions, count - probes.size());
        return new SearchView.Part(
                binary.info(), probes, found(binary, matches.catalog, functions), OptionalInt.empty());
    }

    /** One result for each line that fires a probe. */
    private List<ProbeSite> probesByName(LoadedBinary binary) {
        String wanted = spelling(query);
        Set<String> listed = new HashSet<>();
        List<ProbeSite> found = new ArrayList<>();
        for (ProbeSite site : binary.program().probes()) {
            String name = site.fullName();
            if (found.size() <= MAX_RESULTS && spelling(name).contains(wanted)) {
                FiringLine firing = FiringLine.of(site, binary.program());
                boolean fires = (firing == null ? site : firing.site()).kind() == ProbeSite.Kind.PROBE;
                if (fires && listed.add(name + " " + (firing == null ? "" : firing.line()))) {
                    found.add(site);
                }
            }
        }
        return found;
    }

    /** DTrace writes "-" where the source and SystemTap have "__". */
    private static String spelling(String probe) {
        return probe.toLowerCase(Locale.ROOT).replace("__", "-");
    }

    private List<FoundFunction> found(LoadedBinary binary, FunctionCatalog catalog, int[] functions) {
        return locations.found(binary, catalog, functions, function -> null);
    }
}
