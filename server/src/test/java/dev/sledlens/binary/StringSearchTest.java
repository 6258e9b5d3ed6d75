package dev.sledlens.binary;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.bytes.ByteSource;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StringSearchTest {
    private final Random random = new Random(7);

    @Test
    void findsSeveralPrefixesWhereAPlainSearchDoes() {
        for (int round = 0; round < 8; round++) {
            int shortest = 1 + round;
            // Longer than two chunks, so that matches lie across their borders, unless they would exceed the limit.
            String table = text(shortest < 3 ? 60_000 : 140_000);
            List<String> prefixes = Stream.iterate(text(shortest), last -> text(shortest + random.nextInt(6)))
                    .limit(1 + round % 4)
                    .toList();
            int[] expected = IntStream.range(0, table.length())
                    .filter(at -> prefixes.stream().anyMatch(prefix -> table.startsWith(prefix, at)))
                    .toArray();
            int[] found = StringSearch.offsetsOfPrefixes(ByteSource.of("table", table.getBytes(US_ASCII)), prefixes)
                    .toArray();
            assertThat(IntStream.of(found).sorted().toArray())
                    .as("%s", prefixes)
                    .isEqualTo(expected);
        }
    }

    private String text(int length) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, 3).forEach(letter -> text.append("_a\0".charAt(letter)));
        return text.toString();
    }
}
