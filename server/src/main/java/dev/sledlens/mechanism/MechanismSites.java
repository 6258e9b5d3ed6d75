package dev.sledlens.mechanism;

import dev.sledlens.model.ProbeSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a mechanism found in a binary.
 *
 * @param functions the sites that stand for whole functions; null if the mechanism has no such sites
 * @param probes the sites that stand on the line that fires them
 * @param problems a line for each part that could not be read
 */
public record MechanismSites(
        @Nullable InstrumentedFunctions functions, List<ProbeSite> probes, List<String> problems) {}
