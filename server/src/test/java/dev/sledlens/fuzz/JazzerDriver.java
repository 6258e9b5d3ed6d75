package dev.sledlens.fuzz;

import dev.sledlens.bytes.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What server/fuzz hands to Jazzer. */
public final class JazzerDriver {
    private static FuzzTarget target;

    private JazzerDriver() {}

    /** Takes the target's name and the corpus folder, which it seeds. */
    public static void fuzzerInitialize(String[] arguments) throws IOException {
        target = FuzzTarget.named(arguments[0]);
        List<byte[]> seeds = target.seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(arguments[1], "seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        try {
            target.parse(input);
        } catch (BadInputException allowed) {
            // Our own error is one of the two allowed outcomes.
        }
    }
}
