package dev.sledlens.fuzz;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.profile.Profile;
import dev.sledlens.testing.TestData;
import dev.sledlens.trace.TraceReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

final class TraceTarget implements FuzzTarget {
    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(Stream.of("basic", "basic-throw", "fdr-throw", "fdr-ring", "fdr-typed")
                .map(name -> TestData.path("traces/" + name + ".xray"))
                .toList());
    }

    @Override
    public void parse(byte[] input) {
        check(input);
    }

    static void check(byte[] input) {
        Profile trace = TraceReader.read(ByteSource.of("input", input), Progress.NONE);
        CallStats all = CallStats.merge(Arrays.stream(trace.ids())
                .mapToObj(id -> Objects.requireNonNull(trace.calls(id)))
                .toList());
        long binned =
                all.histogram(8).stream().mapToLong(Distribution.Bin::count).sum();
        if (binned != all.count() || all.min() > all.median() || all.p99() > all.max()) {
            throw new AssertionError("the statistics contradict each other");
        }
    }
}
