package dev.sledlens.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.sledlens.bytes.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A short, seeded run of every fuzz target. server/fuzz makes the long one. */
class QuickFuzzTest {
    private static final int ROUNDS = 1500;

    static List<String> targets() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/java/dev/sledlens/fuzz"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith("Target.java") && !name.equals("FuzzTarget.java"))
                    .map(name -> name.replace("Target.java", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("targets")
    void damagedInputGivesAResultOrOurOwnError(String name) throws IOException {
        FuzzTarget target = FuzzTarget.named(name);
        List<byte[]> seeds = target.seeds();
        // A target that refused even its seeds would pass without reaching any parser.
        assertThat(seeds).anyMatch(seed -> catchThrowable(() -> target.parse(seed)) == null);
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            byte[] input = damage(seeds.get(round % seeds.size()), random);
            Throwable thrown = catchThrowable(() -> target.parse(input));
            if (thrown != null) {
                assertThat(thrown).as("round %d", round).isInstanceOf(BadInputException.class);
            }
        }
    }

    private static byte[] damage(byte[] seed, Random random) {
        byte[] input = Arrays.copyOf(seed, random.nextInt(8) == 0 ? random.nextInt(seed.length + 1) : seed.length);
        for (int changes = 1 + random.nextInt(1 + input.length / 200); changes > 0 && input.length > 0; changes--) {
            input[random.nextInt(input.length)] = (byte) (random.nextBoolean() ? random.nextInt() : 0xff);
        }
        return input;
    }
}
