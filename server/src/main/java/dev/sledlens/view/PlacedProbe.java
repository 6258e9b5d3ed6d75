package dev.sledlens.view;

import dev.sledlens.model.ProbeSite;
import java.util.List;

/** The sites of one probe of one binary that belong on a line. */
public record PlacedProbe(BinaryInfo binary, int line, List<ProbeSite> sites, Freshness freshness) {
    public String fullName() {
        return sites.get(0).fullName();
    }
}
