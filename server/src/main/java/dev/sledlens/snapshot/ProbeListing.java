package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceLine;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.view.ListedProbe;
import java.util.ArrayList;
import java.util.List;

/** The rows of {@code probes}. */
public final class ProbeListing {
    private ProbeListing() {}

    public static List<ListedProbe> of(LoadedBinary binary) {
        List<ListedProbe> rows = new ArrayList<>();
        for (ProbeSite site : binary.program().probes()) {
            if (site.isTracepoint()) {
                continue;
            }
            SourceLine place = binary.program().debug().lineAt(site.address());
            rows.add(new ListedProbe(
                    binary.info(),
                    site,
                    binary.build().catalog().names().of(site),
                    place == null ? null : SourcePaths.tidy(place.file()),
                    place == null ? null : place.line()));
        }
        return rows;
    }
}
