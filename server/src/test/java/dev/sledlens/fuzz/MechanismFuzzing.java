package dev.sledlens.fuzz;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.util.List;

/** Reads one mechanism's sites from whole binaries, and asks its table all that a hover does. */
abstract class MechanismFuzzing implements FuzzTarget {
    private final Mechanism mechanism;
    private final List<String> binaries;

    MechanismFuzzing(Mechanism mechanism, String... binaries) {
        this.mechanism = mechanism;
        this.binaries = List.of(binaries);
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(binaries.stream()
                .map(name -> TestData.path("mechanisms/" + name))
                .toList());
    }

    @Override
    public void parse(byte[] input) {
        BinaryFile file = BinaryFiles.open(ByteSource.of("input", input));
        mechanism.isPresent(file);
        InstrumentedFunctions table = mechanism
                .read(new MechanismInput(file, file, null, List.of(), problem -> {}, Progress.NONE))
                .functions();
        if (table == null) {
            return;
        }
        int sites = table.sitesInNoFunction().size();
        for (int function = 0; function < table.functionCount(); function++) {
            table.nops(function);
            sites += table.sites(function).size();
            if (table.tracedAt(table.functionAddress(function)) != function) {
                throw new AssertionError("function " + function + " is not found at its address");
            }
        }
        if (sites != table.siteCount()) {
            throw new AssertionError("the functions have " + sites + " of " + table.siteCount() + " sites");
        }
    }
}
