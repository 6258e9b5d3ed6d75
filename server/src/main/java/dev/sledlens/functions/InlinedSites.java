package dev.sledlens.functions;

import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteKind;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.List;

/** Tells a function's own sites from those of the functions that were inlined into it, which report those. */
final class InlinedSites {
    private InlinedSites() {}

    /** The same sites, with the kinds of inlined code where they lie in any. */
    static List<Site> marked(List<Site> sites, DebugReference entry, OpenBinary files, DebugInfo debug) {
        LinkedUnit unit = debug.units().get(entry.unit());
        // One entry and one exit are the function's own, which spares most functions their unit.
        UnitCode code = sites.size() > 2 ? debug.decoded(unit).code : null;
        return code == null ? sites : files.orElseUnchecked(() -> marked(sites, code.locator(), entry, unit), sites);
    }

    private static List<Site> marked(
            List<Site> sites, UnitCode.Locator locator, DebugReference entry, LinkedUnit unit) {
        List<Site> marked = new ArrayList<>();
        for (Site site : sites) {
            boolean inlined = locator.isInInlinedCode(entry.subprogram(), unit.addresses.toDwarf(site.address()));
            SiteKind kind = site.kind().isEntry() ? SiteKind.INLINED_ENTRY : SiteKind.INLINED_EXIT;
            marked.add(inlined ? new Site(kind, site.address()) : site);
        }
        return marked;
    }
}
