package dev.sledlens.patchable;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.machinecode.CodeReader;
import dev.sledlens.mechanism.EntryTables;
import dev.sledlens.mechanism.GroupedSites;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.mechanism.SiteOwners;
import dev.sledlens.model.SiteKind;

/** Reads {@code __patchable_function_entries}, which points to the first NOP of each function. */
public final class PatchableEntries implements Mechanism {
    public static final String NAME = "patchable";
    public static final String SECTION = "__patchable_function_entries";

    @Override
    public boolean isPresent(BinaryFile file) {
        return EntryTables.hasSection(file, SECTION);
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        SiteOwners owners = new SiteOwners(input);
        GroupedSites.Builder sites = new GroupedSites.Builder();
        EntryTables.readSections(
                input, SECTION, owners.code(), site -> sites.add(owners.ofNops(site), site, SiteKind.ENTRY));
        if (!sites.isEmpty() && !CodeReader.decodes(input.binary())) {
            input.report(
                    "the NOPs of patchable entries are not counted in "
                            + input.binary().architecture() + " code",
                    "see -fpatchable-function-entry in its flags");
        }
        return MechanismSites.of(new PatchableFunctions(input.binary(), sites.build(), input.probes()));
    }
}
