package dev.sledlens.probes;

import dev.sledlens.attach.AttachCommands;
import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.model.ProbeSite;
import java.util.ArrayList;
import java.util.List;

/** The probes of DTrace and SystemTap. */
public final class StaticProbes implements Mechanism {
    @Override
    public boolean isPresent(BinaryFile file) {
        return Probes.isPresent(file);
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        Probes probes = Probes.read(input.binary());
        probes.problems().forEach(input.problems());
        return MechanismSites.of(probes.sites());
    }

    @Override
    public List<String> attachCommands(ProbeSite site, AttachTarget binary) {
        List<String> commands = new ArrayList<>();
        String tracer = binary.isLinked() && !site.isTracepoint() ? AttachCommand.of(site, binary.path()) : null;
        if (tracer != null) {
            commands.add(tracer);
        }
        if (site.flavor() == ProbeSite.Flavor.SYSTEMTAP) {
            commands.addAll(AttachCommands.gdbAtProbe(site.provider(), site.name(), binary));
        }
        return commands;
    }
}
