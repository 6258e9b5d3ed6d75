package dev.sledlens.probes;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.text.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The sites and problems met so far in one binary. */
final class ProbeCollector {
    static final int MAX_SITES = 100_000;

    /** Further damage is passed over without a line of its own. */
    static final int MAX_PROBLEMS = 20;

    private final List<ProbeSite> sites = new ArrayList<>();
    private final Set<ProbeSite> seen = new TreeSet<>(new SiteOrder());
    private final List<Fault> problems = new ArrayList<>();

    /** Refuses a count of further sites, described at this offset, that would pass the limit. */
    void requireRoom(int count, ByteSource source, long offset) {
        if (count > MAX_SITES - sites.size()) {
            throw new BadInputException(source.name(), offset, "more probe sites than the limit of " + MAX_SITES);
        }
    }

    /** Functions that the linker folded into one repeat their sites, which count once. */
    void add(ProbeSite site) {
        if (seen.add(site)) {
            sites.add(site);
        }
    }

    void report(BadInputException damage) {
        if (problems.size() < MAX_PROBLEMS) {
            // The place has a Mach-O section's name, which may hold control characters.
            Fault fault = damage.fault();
            problems.add(new Fault(fault.place().replaceAll("\\p{Cc}", "?"), fault.cause(), fault.cure()));
        }
    }

    Probes toProbes() {
        return new Probes(sites, problems);
    }

    private static final class SiteOrder implements Comparator<ProbeSite> {
        @Override
        public int compare(ProbeSite a, ProbeSite b) {
            int order = Long.compare(a.address(), b.address());
            order = order != 0 ? order : a.kind().compareTo(b.kind());
            order = order != 0 ? order : a.name().compareTo(b.name());
            return order != 0 ? order : a.provider().compareTo(b.provider());
        }
    }
}
