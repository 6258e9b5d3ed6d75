package dev.sledlens.mechanism;

import dev.sledlens.model.ProbeSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a mechanism found in a binary.
 *
 * @param functions the sites that stand for whole functions; null if the mechanism has no such sites
 * @param probes the sites that stand on the line that fires them
 */
public record MechanismSites(@Nullable InstrumentedFunctions functions, List<ProbeSite> probes) {
    public static MechanismSites of(InstrumentedFunctions functions) {
        return new MechanismSites(functions, List.of());
    }

    public static MechanismSites of(List<ProbeSite> probes) {
        return new MechanismSites(null, probes);
    }

    public boolean isEmpty() {
        return (functions == null || functions.siteCount() == 0) && probes.isEmpty();
    }
}
