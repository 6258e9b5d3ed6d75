package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.bytes.Progress;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.overlay.Item.Location;
import dev.sledlens.program.NameSearch;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.PackedId;
import dev.sledlens.workspace.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds functions by name, ID or address, and probes by name. */
public final class SymbolSearch {
    /** Each result may cost the decoding of a unit, and a picker asks again with every key. */
    private static final int MAX_RESULTS = 50;

    private static final int MAX_NAME = 500;

    /** The name holds the query, since editors filter the results by it once more. */
    public record Symbol(String name, String container, boolean isProbe, Location location) {}

    private final Locations locations;
    private final String query;
    private final Progress progress;
    private final List<Symbol> found = new ArrayList<>();

    private SymbolSearch(Locations locations, String query, Progress progress) {
        this.locations = locations;
        this.query = query;
        this.progress = progress;
    }

    public static List<Symbol> find(Snapshot snapshot, String query, Locations locations, Progress progress) {
        SymbolSearch search = new SymbolSearch(locations, query.strip(), progress);
        List<LoadedBinary> binaries = snapshot.binaries();
        for (int i = 0; i < binaries.size() && !query.isBlank(); i++) {
            int left = binaries.size() - i;
            search.in(binaries.get(i), Math.max(MAX_RESULTS - search.found.size() + left - 1, 0) / left);
        }
        return search.found;
    }

    private void in(LoadedBinary binary, int limit) {
        PackedId id = PackedId.parse(query);
        if (query.regionMatches(true, 0, "0x", 0, 2)) {
            byAddress(binary);
        } else if (id != null) {
            byId(binary, id);
        } else if (!query.startsWith("#")) {
            int before = found.size();
            probesByName(binary, limit);
            Program program = binary.program();
            int[] functions = new NameSearch(program.roster(), query).find(limit - (found.size() - before), progress);
            program.sources().findPlaces(functions, progress);
            for (int function : functions) {
                progress.report(found.size(), MAX_RESULTS);
                add(
                        name(program, function),
                        container(binary, function),
                        false,
                        binary,
                        locations.ofFunction(binary, function));
            }
        }
    }

    private void byId(LoadedBinary binary, PackedId id) {
        int function = id.functionIn(binary);
        if (function >= 0) {
            boolean guess = id.object() > 0 && binary.objectId() == null;
            add(
                    (query.startsWith("#") ? "" : "#") + query + " " + name(binary.program(), function),
                    container(binary, function) + (guess ? ", if that is library " + id.object() : ""),
                    false,
                    binary,
                    locations.ofFunction(binary, function));
        }
    }

    private void byAddress(LoadedBinary binary) {
        Program program = binary.program();
        if (!program.isLinked() || !query.matches("0[xX]0*\\p{XDigit}{1,16}")) {
            return;
        }
        long address = Long.parseUnsignedLong(query.substring(2), 16);
        for (ProbeSite site : program.probes()) {
            if (site.address() == address) {
                addProbe(query + " ", binary, site);
            }
        }
        int function = program.sources().functionHolding(address);
        if (function >= 0) {
            add(
                    query + " " + name(program, function),
                    container(binary, function),
                    false,
                    binary,
                    locations.ofAddress(binary, function, address));
        }
    }

    /** One result for each line that fires a probe. */
    private void probesByName(LoadedBinary binary, int limit) {
        String wanted = spelling(query);
        Set<String> listed = new HashSet<>();
        for (ProbeSite site : binary.program().probes()) {
            String name = site.provider() + ":" + site.name();
            if (listed.size() < limit
                    && site.kind() == ProbeSite.Kind.PROBE
                    && spelling(name).contains(wanted)
                    && listed.add(name + " " + binary.program().sources().placeAt(site.address()))) {
                addProbe("", binary, site);
            }
        }
    }

    /** DTrace writes "-" where the source and SystemTap have "__". */
    private static String spelling(String probe) {
        return probe.toLowerCase(Locale.ROOT).replace("__", "-");
    }

    private void addProbe(String prefix, LoadedBinary binary, ProbeSite site) {
        add(
                prefix + site.provider() + ":" + site.name(),
                "probe" + DOT + binary.name(),
                true,
                binary,
                locations.ofProbe(binary, site));
    }

    private void add(String name, String container, boolean isProbe, LoadedBinary binary, @Nullable Location location) {
        found.add(new Symbol(
                Escapes.plain(Escapes.clipped(name, MAX_NAME)),
                Escapes.plain(location == null ? container + DOT + "no source line" : container),
                isProbe,
                location == null ? new Location(binary.program().path(), 0) : location));
    }

    private static String name(Program program, int function) {
        return program.names().of(function).orUnnamed();
    }

    private static String container(LoadedBinary binary, int function) {
        return "XRay " + Lenses.id(binary.program(), function) + DOT + binary.name();
    }
}
