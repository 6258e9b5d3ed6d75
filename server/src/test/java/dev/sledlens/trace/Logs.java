package dev.sledlens.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Profile;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

final class Logs {
    /** llvm-xray prints seven digits. */
    private static final double PRINTED = 0.0001;

    private Logs() {}

    static byte[] fixture(String name) throws IOException {
        return Files.readAllBytes(TestData.path("traces/" + name + ".xray"));
    }

    static Profile read(byte[] log) {
        return TraceReader.read(ByteSource.of("run.xray", log), Progress.NONE);
    }

    static CallStats calls(Profile trace, int id) {
        return Objects.requireNonNull(trace.calls(id));
    }

    static FunctionProfile named(Profile profile, String name) {
        return profile.functions().stream()
                .filter(function -> name.equals(function.name()))
                .findAny()
                .orElseThrow();
    }

    /** Compares with the lines of {@code llvm-xray account --format=csv}. */
    static void assertAgrees(Profile trace, List<String> csv) {
        assertThat(trace.ids()).isNotEmpty().hasSize(csv.size() - 1);
        for (String line : csv.subList(1, csv.size())) {
            double[] row = Arrays.stream(line.split(",", -1), 0, 8)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            CallStats calls = calls(trace, (int) row[0]);
            assertThat(calls.count()).as(line).isEqualTo((long) row[1]);
            assertThat(calls.min()).as(line).isCloseTo(row[2], withinPercentage(PRINTED));
            assertThat(calls.median()).as(line).isCloseTo(row[3], withinPercentage(1));
            assertThat(calls.p90()).as(line).isCloseTo(row[4], withinPercentage(1));
            assertThat(calls.p99()).as(line).isCloseTo(row[5], withinPercentage(1));
            assertThat(calls.max()).as(line).isCloseTo(row[6], withinPercentage(PRINTED));
            assertThat(calls.sum()).as(line).isCloseTo(row[7], withinPercentage(PRINTED));
        }
    }
}
