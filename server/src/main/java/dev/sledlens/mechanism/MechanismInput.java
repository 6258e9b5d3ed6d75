package dev.sledlens.mechanism;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.text.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a mechanism reads its sites from.
 *
 * @param symbolFile the binary, or the debug file that has its symbols
 * @param map a table of sites that the user gives in place of the binary's own, for a mechanism that has such files
 * @param probes those that the mechanisms before this one have found
 * @param problems told in one line of each part that cannot be read, where the rest can
 */
public record MechanismInput(
        BinaryFile binary,
        BinaryFile symbolFile,
        @Nullable ByteSource map,
        List<ProbeSite> probes,
        Consumer<Fault> problems,
        Progress progress) {
    public MechanismInput after(List<MechanismSites> found) {
        List<ProbeSite> all = new ArrayList<>();
        found.forEach(sites -> all.addAll(sites.probes()));
        return new MechanismInput(binary, symbolFile, map, all, problems, progress);
    }

    public SymbolTable symbols() {
        return symbolFile.symbols();
    }

    /** For a problem of the binary as a whole. */
    public void report(String cause, String cure) {
        problems.accept(new Fault(binary.name(), cause, cure));
    }
}
