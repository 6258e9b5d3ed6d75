package dev.sledlens.mechanism;

import dev.sledlens.model.Site;
import java.util.List;

/** The table of a mechanism without IDs, whose tracers name functions by their symbols. */
public abstract class SymbolFunctions implements InstrumentedFunctions {
    private final String mechanism;
    private final GroupedSites sites;

    protected SymbolFunctions(String mechanism, GroupedSites sites) {
        this.mechanism = mechanism;
        this.sites = sites;
    }

    @Override
    public final String mechanism() {
        return mechanism;
    }

    @Override
    public final int functionCount() {
        return sites.functions().size();
    }

    @Override
    public final int siteCount() {
        return sites.count();
    }

    @Override
    public final long functionAddress(int function) {
        return sites.functions().key(function);
    }

    @Override
    public final int[] functionsAt(long address) {
        return sites.functions().positionsOf(address);
    }

    @Override
    public final int functionBefore(long address) {
        return sites.functions().floor(address);
    }

    @Override
    public final List<Site> sites(int function) {
        return sites.of(function);
    }

    @Override
    public final List<Site> sitesInNoFunction() {
        return sites.inNoFunction();
    }
}
