package dev.sledlens.functions;

import dev.sledlens.bytes.BoundedCache;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceFile;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.FiringLine;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The probe sites of one build, by the source lines that fire them. */
public final class ProbeCatalog {
    private static final long CACHE_BYTES = 4 << 20;

    private final Program program;
    private final BoundedCache<Set<SourceFile>, Map<Integer, List<ProbeSite>>> byFile =
            new BoundedCache<>(CACHE_BYTES, lines -> 100L * lines.size());

    public ProbeCatalog(Program program) {
        this.program = program;
    }

    /** By line from 1, given all the paths under which the file was recorded. */
    public Map<Integer, List<ProbeSite>> inFile(Set<SourceFile> spellings, Progress progress) {
        return program.probes().isEmpty() ? Map.of() : byFile.get(spellings, () -> search(spellings, progress));
    }

    private Map<Integer, List<ProbeSite>> search(Set<SourceFile> spellings, Progress progress) {
        DebugInfo debug = program.debug();
        Set<LinkedUnit> listing = new HashSet<>(debug.unitsListing(spellings));
        Map<Integer, List<ProbeSite>> byLine = new TreeMap<>();
        List<ProbeSite> sites = program.probes();
        for (int i = 0; i < sites.size(); i++) {
            progress.report(i, sites.size());
            ProbeSite site = sites.get(i);
            for (LinkedUnit unit : debug.unitsAt(site.address())) {
                Set<Integer> firing = new HashSet<>();
                for (FiringLine at :
                        listing.contains(unit) ? FiringLine.in(unit, site, program) : List.<FiringLine>of()) {
                    if (spellings.contains(at.line().file())
                            && firing.add(at.line().line())) {
                        byLine.computeIfAbsent(at.line().line(), line -> new ArrayList<>())
                                .add(at.site());
                    }
                }
                if (!firing.isEmpty()) {
                    break;
                }
            }
        }
        return byLine;
    }
}
