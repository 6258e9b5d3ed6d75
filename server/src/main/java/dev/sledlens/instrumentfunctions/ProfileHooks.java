package dev.sledlens.instrumentfunctions;

import com.carrotsearch.hppc.LongHashSet;
import dev.sledlens.attach.AttachCommands;
import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.machinecode.CodeReader;
import dev.sledlens.machinecode.HookCalls;
import dev.sledlens.mechanism.GroupedSites;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.mechanism.SiteOwners;
import dev.sledlens.mechanism.SymbolFunctions;
import dev.sledlens.model.SiteKind;
import dev.sledlens.model.TracedSymbol;
import java.util.List;

/** Reads the calls of {@code __cyg_profile_func_enter} and {@code __cyg_profile_func_exit}, which no table lists. */
public final class ProfileHooks implements Mechanism {
    private static final List<String> HOOKS =
            List.of("__cyg_profile_func_enter", "__cyg_profile_func_enter_bare", "__cyg_profile_func_exit");
    private static final int ENTER = 0;
    private static final int BARE_ENTER = 1;
    private static final int EXIT = 2;

    @Override
    public boolean isPresent(BinaryFile file) {
        return HookCalls.mayCall(file, HOOKS);
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        if (!CodeReader.decodes(input.binary()) && isPresent(input.binary())) {
            input.report(
                    "the calls that -finstrument-functions adds are not read in "
                            + input.binary().architecture() + " code",
                    "set uprobeLenses to see its functions");
        }
        HookCalls calls = HookCalls.find(input.binary(), input.symbolFile(), HOOKS, input.progress());
        SiteOwners owners = new SiteOwners(input);
        ColdParts coldParts = new ColdParts(input.symbols());
        GroupedSites.Builder sites = new GroupedSites.Builder();
        LongHashSet entered = new LongHashSet();
        boolean guessed = false;
        for (int call = 0; call < calls.count(); call++) {
            long holder = owners.holding(calls.address(call));
            long function = holder == SiteOwners.NONE ? holder : coldParts.functionOf(holder);
            boolean enter = calls.reaches(call, ENTER) || calls.reaches(call, BARE_ENTER);
            if (enter && calls.reaches(call, EXIT)) {
                guessed = true;
                enter = function == holder && entered.add(function);
            }
            sites.add(function, calls.address(call), enter ? SiteKind.ENTRY : SiteKind.EXIT);
        }
        if (guessed) {
            input.report(
                    "the hooks for entry and exit are one function, as the C library's are, so the first call in"
                            + " each function is taken for its entry and all others for exits",
                    "link in hooks of your own");
        }
        return MechanismSites.of(new SymbolFunctions("instrument-functions", sites.build()) {
            @Override
            public boolean instrumentsInlinedCode() {
                return true;
            }

            @Override
            public List<String> attachCommands(List<TracedSymbol> symbols, AttachTarget binary) {
                return AttachCommands.uftraceAndUprobes(TracedSymbol.names(symbols), binary, false);
            }
        });
    }
}
