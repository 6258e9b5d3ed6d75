package dev.sledlens.probes;

import dev.sledlens.bytes.Cursor;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.ProbeSite.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the sites of one provider: a {@code dof_provider_t} and its {@code dof_probe_t} entries. */
final class DofProvider {
    // Providers and probes grew when version 2 added is-enabled sites.
    private static final int PROVIDER_SIZE = 44;
    private static final int PROVIDER_SIZE_V1 = 40;
    private static final int PROBE_SIZE = 48;
    private static final int PROBE_SIZE_V1 = 40;

    /** What all sites of a probe in one function share. */
    private record Probe(String name, String function, List<String> arguments, long origin) {}

    private final Dof dof;
    private final DofAddresses addresses;
    private final DofStrings strings;
    private final Dof.Table probes;
    private final Set<Long> relativeFields;
    private final long offsetsIndex;
    private final long isEnabledIndex;
    private final String provider;
    private final List<ProbeSite> sites = new ArrayList<>();
    private long probeOffsetsUsed;
    private long isEnabledOffsetsUsed;

    DofProvider(Dof dof, int index, DofAddresses addresses) {
        this.dof = dof;
        this.addresses = addresses;
        int size = dof.hasIsEnabledSites() ? PROVIDER_SIZE : PROVIDER_SIZE_V1;
        Cursor fields = dof.decode(dof.table(index, Dof.PROVIDER, size).start(), size);
        long stringsIndex = fields.u32();
        long probesIndex = fields.u32();
        fields.skip(4); // How native arguments map to translated ones.
        offsetsIndex = fields.u32();
        long name = fields.u32();
        fields.skip(20); // Stability attributes.
        isEnabledIndex = dof.hasIsEnabledSites() ? fields.u32() : 0;

        strings = new DofStrings(dof, dof.table(stringsIndex, Dof.STRINGS, 0));
        provider = strings.name(name);
        probes = dof.table(probesIndex, Dof.PROBES, 0);
        relativeFields = dof.relativeFields(probesIndex, probes);
    }

    /** Adds all sites or none, since nothing in a damaged provider can be trusted. */
    void read(ProbeCollector collector) {
        int size = dof.hasIsEnabledSites() ? PROBE_SIZE : PROBE_SIZE_V1;
        if (probes.size() > 0 && (probes.entrySize() < size || probes.size() % probes.entrySize() != 0)) {
            throw dof.error(probes.start(), "damaged: a probe cannot have " + probes.entrySize() + " bytes");
        }
        for (long entry = 0; entry < probes.size(); entry += probes.entrySize()) {
            readProbe(probes.start() + entry, size);
            collector.requireRoom(sites.size(), dof.section(), probes.start() + entry);
        }
        for (ProbeSite site : sites) {
            collector.add(site);
        }
    }

    private void readProbe(long offset, int size) {
        Cursor fields = dof.decode(offset, size);
        fields.skip(8); // The address.
        long function = fields.u32();
        long name = fields.u32();
        long types = fields.u32();
        fields.skip(8); // Translated types and their mapping.
        long firstOffset = fields.u32();
        int argumentCount = fields.u8();
        fields.skip(1);
        int offsetCount = fields.u16();
        long firstIsEnabled = dof.hasIsEnabledSites() ? fields.u32() : 0;
        int isEnabledCount = dof.hasIsEnabledSites() ? fields.u16() : 0;

        Probe probe = new Probe(
                strings.name(name),
                strings.name(function),
                strings.consecutive(types, argumentCount),
                addresses.origin(dof, offset, relativeFields.contains(offset)));
        probeOffsetsUsed += offsetCount;
        isEnabledOffsetsUsed += isEnabledCount;
        readSites(probe, Kind.PROBE, firstOffset, offsetCount);
        readSites(probe, Kind.IS_ENABLED, firstIsEnabled, isEnabledCount);
    }

    private void readSites(Probe probe, Kind kind, long first, int count) {
        if (count == 0) {
            return;
        }
        Dof.Table offsets = kind == Kind.PROBE
                ? dof.table(offsetsIndex, Dof.OFFSETS, 0)
                : dof.table(isEnabledIndex, Dof.IS_ENABLED_OFFSETS, 0);
        long used = kind == Kind.PROBE ? probeOffsetsUsed : isEnabledOffsetsUsed;
        if (Math.max(first + count, used) > offsets.size() / 4) {
            throw dof.error(offsets.start(), "damaged: the probes claim more sites than this table holds");
        }
        for (long index = first; index < first + count; index++) {
            long entry = offsets.start() + 4 * index;
            long address = addresses.site(probe.origin(), dof.decode(entry, 4).s32());
            if (addresses.isCode(address)) {
                sites.add(new ProbeSite(
                        provider,
                        probe.name(),
                        kind,
                        ProbeSite.Flavor.DTRACE,
                        address,
                        probe.function(),
                        probe.arguments(),
                        0));
            } else if (!addresses.mayDescribeOtherFiles()) {
                throw dof.error(entry, "a probe site at 0x" + Long.toHexString(address) + " lies outside the code");
            }
        }
    }
}
