package dev.sledlens.program;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.probes.StaticProbes;
import dev.sledlens.xray.XRay;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mechanisms that Sledlens reads. */
public final class Mechanisms {
    /** In the order in which a line shows them. */
    static final List<Mechanism> ALL = List.of(new XRay(), new StaticProbes());

    private Mechanisms() {}

    /** Whether a file has sites of any mechanism, by its headers. */
    public static boolean areIn(Path path) {
        try {
            BinaryFile binary = BinaryFiles.open(FileSet.borrow(path));
            for (Mechanism mechanism : ALL) {
                if (mechanism.isPresent(binary)) {
                    return true;
                }
            }
            return false;
        } catch (BadInputException unusable) {
            return false;
        }
    }

    /** The shell command that traces a probe; null if there is no safe one. */
    public static @Nullable String attachCommand(ProbeSite site, Path binary) {
        return ALL.stream()
                .flatMap(mechanism -> Stream.ofNullable(mechanism.attachCommand(site, binary)))
                .findFirst()
                .orElse(null);
    }
}
