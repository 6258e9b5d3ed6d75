package dev.sledlens.binary;

import static dev.sledlens.binary.Containers.all;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import io.airlift.compress.zstd.ZstdCompressor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompressedSectionTest {
    @Test
    void decodesWhatAnotherEncoderMadeOfAnyMixture() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            byte[] plain = mixture(random, random.nextInt(1 << random.nextInt(20)));

            assertThat(Arrays.mismatch(all(decompress(section(plain.length, zstd(plain)))), plain))
                    .as("round %d", round)
                    .isEqualTo(-1);
        }
    }

    @Test
    @Tag("toolchain")
    void decodesTheReferenceEncoderAtEveryStrength(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("mixture"), mixture(new Random(2), 400_000));
        Files.copy(TestData.path("demo/demo"), folder.resolve("demo"));
        Shell.run(folder, "{ cat mixture demo; head -c 300000 /dev/zero; seq 50000; } >plain");
        byte[] plain = Files.readAllBytes(folder.resolve("plain"));
        for (String command : new String[] {
            "zstd -c --fast=5 plain",
            "zstd -c -1 plain",
            "zstd -c -5 --no-check plain",
            "zstd -c -19 plain",
            "zstd -c -9 --zstd=wlog=10 plain",
            "cat plain | zstd --long=27",
            "split -b 70000 --filter=zstd plain"
        }) {
            Shell.run(folder, command + " >packed");
            byte[] packed = Files.readAllBytes(folder.resolve("packed"));

            assertThat(Arrays.mismatch(all(decompress(section(plain.length, packed))), plain))
                    .as(command)
                    .isEqualTo(-1);
        }
    }

    @Test
    void aLargeSectionLivesInATemporaryFileUntilItsBinaryIsClosed(@TempDir Path folder) throws IOException {
        byte[] plain = new byte[CompressedSection.MAX_IN_MEMORY + 1];
        byte[] tail = mixture(new Random(3), 500_000);
        System.arraycopy(tail, 0, plain, plain.length - tail.length, tail.length);
        ByteSource bytes;
        try (OpenFile file = new OpenFile(Files.write(folder.resolve("file"), section(plain.length, zstd(plain))))) {
            bytes = CompressedSection.standard(file.slice("section", 0, file.size()), ByteOrder.LITTLE_ENDIAN, 8);

            assertThat(bytes.bytes(plain.length - tail.length, tail.length)).isEqualTo(tail);
        }
        assertThatThrownBy(() -> bytes.bytes(0, 1)).isInstanceOf(FileChangedException.class);
    }

    @Test
    void refusesASizeThatIsWrongOrPastTheLimit() {
        byte[] packed = zstd(new byte[1000]);

        assertThatThrownBy(() -> decompress(section(999, packed))).hasMessageContaining("more than its header says");
        assertThatThrownBy(() -> decompress(section(1001, packed))).hasMessageContaining("less than its header says");
        assertThatThrownBy(() -> decompress(section(1 << 30, packed))).hasMessageContaining("the limit of 16 GB");
    }

    @Test
    void damageGivesOurOwnError() {
        Random random = new Random(4);
        byte[] whole = section(5000, zstd(mixture(random, 5000)));
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            byte[] damaged = whole.clone();
            damaged[24 + random.nextInt(damaged.length - 24)] = (byte) random.nextInt();
            try {
                decompress(damaged);
            } catch (BadInputException expected) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    /** Noise from alphabets of all sizes, runs, and repeats from near and far. */
    private static byte[] mixture(Random random, int size) {
        byte[] bytes = new byte[size];
        int alphabet = 1 + random.nextInt(256);
        for (int at = 0; at < size; ) {
            int end = Math.min(size, at + 1 + random.nextInt(1 << random.nextInt(11)));
            int distance =
                    at == 0 || random.nextBoolean() ? 0 : 1 + random.nextInt(Math.min(at, 1 << random.nextInt(20)));
            for (; at < end; at++) {
                bytes[at] = distance > 0 ? bytes[at - distance] : (byte) random.nextInt(1 + random.nextInt(alphabet));
            }
        }
        return bytes;
    }

    private static byte[] zstd(byte[] plain) {
        ZstdCompressor compressor = new ZstdCompressor();
        byte[] packed = new byte[compressor.maxCompressedLength(plain.length) + 32];
        return Arrays.copyOf(packed, compressor.compress(plain, 0, plain.length, packed, 0, packed.length));
    }

    private static byte[] section(long size, byte[] zstd) {
        return ByteBuffer.allocate(24 + zstd.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(2)
                .putLong(size)
                .putLong(1)
                .put(zstd)
                .array();
    }

    private static ByteSource decompress(byte[] section) {
        return CompressedSection.standard(ByteSource.of("section", section), ByteOrder.LITTLE_ENDIAN, 8);
    }
}
