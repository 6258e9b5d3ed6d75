package dev.sledlens.mcount;

import dev.sledlens.attach.AttachCommands;
import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.machinecode.CodeReader;
import dev.sledlens.machinecode.HookCalls;
import dev.sledlens.mechanism.EntryTables;
import dev.sledlens.mechanism.GroupedSites;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.mechanism.SiteOwners;
import dev.sledlens.mechanism.SymbolFunctions;
import dev.sledlens.model.SiteKind;
import dev.sledlens.model.TracedSymbol;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** Reads the sites of {@code -pg} from the table of {@code -mrecord-mcount}, and from the code where there is none. */
public final class McountSites implements Mechanism {
    public static final String NAME = "mcount";
    public static final String SECTION = "__mcount_loc";

    private static final List<String> HOOKS = List.of("mcount", "_mcount", "__fentry__", "__gnu_mcount_nc");
    /** What a program that was linked with -pg calls at its end. It is all that -mnop-mcount leaves of the flag. */
    private static final List<String> PROFILER = List.of("_mcleanup");

    private static final List<String> SIGNS =
            Stream.concat(HOOKS.stream(), PROFILER.stream()).toList();

    @Override
    public boolean isPresent(BinaryFile file) {
        return EntryTables.hasSection(file, SECTION) || HookCalls.mayCall(file, SIGNS);
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        SiteOwners owners = new SiteOwners(input);
        GroupedSites.Builder sites = new GroupedSites.Builder();
        LongConsumer add = site -> sites.add(owners.holding(site), site, SiteKind.ENTRY);
        EntryTables.readSections(input, SECTION, owners.code(), add);
        HookCalls calls = HookCalls.find(input.binary(), input.symbolFile(), HOOKS, input.progress());
        for (int call = 0; call < calls.count(); call++) {
            if (!calls.isJump(call)) {
                add.accept(calls.address(call));
            }
        }
        if (sites.isEmpty() && !CodeReader.decodes(input.binary()) && HookCalls.mayCall(input.binary(), SIGNS)) {
            input.report(
                    "calls of mcount are not read in " + input.binary().architecture()
                            + " code, only the table that -mrecord-mcount adds",
                    "build with that flag");
        } else if (sites.isEmpty() && HookCalls.mayCall(input.binary(), PROFILER)) {
            new McountNops(owners.code()).find(input.symbols(), add);
        }
        boolean nops = calls.count() == 0 && CodeReader.decodes(input.binary());
        return MechanismSites.of(new SymbolFunctions(NAME, sites.build()) {
            @Override
            public List<String> attachCommands(List<TracedSymbol> symbols, AttachTarget binary) {
                return AttachCommands.uftraceAndUprobes(TracedSymbol.names(symbols), binary, nops);
            }
        });
    }
}
