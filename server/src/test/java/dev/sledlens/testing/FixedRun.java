package dev.sledlens.testing;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntToLongFunction;

/** Writes a basic-mode log with fixed times, in microseconds, and its manifest in the documented format. */
public final class FixedRun {
    /** The functions of testdata/recorded's two builds, in the order of their IDs. */
    public static final List<String> SHOP = List.of("price", "tax", "checkout", "main");

    public static final List<String> SHOP_NEXT = List.of("audit", "refund", "price", "checkout", "main");

    private static final int PROCESS = 7;

    private final ByteBuffer out = ByteBuffer.allocate(1 << 21).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> functions;
    private long nanos = 1000;
    private String build;
    private double waitingShare;
    private long waitedNanos;
    private long recordMicros;
    private int thresholdMicros;

    /** A function is its symbol, followed by "@" and its unit if it is static. */
    public FixedRun(List<String> functions) {
        this.functions = functions;
        build = Integer.toHexString(functions.hashCode());
        out.putShort((short) 3)
                .putShort((short) 0)
                .putInt(3)
                .putLong(1_000_000_000)
                .put(new byte[16]);
    }

    public FixedRun(String... functions) {
        this(List.of(functions));
    }

    /** Twenty checkouts of 1 µs, each with a price and, where that has sleds, a tax of 500 µs. */
    public static FixedRun shop(List<String> build, long priceMicros) {
        FixedRun run = new FixedRun(build).enter("main");
        for (int order = 0; order < 20; order++) {
            run.enter("checkout").spend(1).call("price", priceMicros);
            (build.contains("tax") ? run.call("tax", 500) : run.spend(500)).exit("checkout");
        }
        return run.exit("main");
    }

    public FixedRun enter(String function) {
        return record(0, function);
    }

    public FixedRun exit(String function) {
        return record(1, function);
    }

    public FixedRun tailExit(String function) {
        return record(2, function);
    }

    public FixedRun spend(long micros) {
        nanos += micros * 1000;
        return this;
    }

    /** Time without a processor, which the manifest adds up. */
    public FixedRun await(long micros) {
        waitedNanos += micros * 1000;
        return spend(micros);
    }

    public FixedRun call(String function, long micros) {
        return enter(function).spend(micros).exit(function);
    }

    public FixedRun calls(String function, int count, IntToLongFunction micros) {
        for (int call = 0; call < count; call++) {
            call(function, micros.applyAsLong(call));
        }
        return this;
    }

    public FixedRun calls(String function, int count, long micros) {
        return calls(function, count, call -> micros);
    }

    public FixedRun ofBuild(String buildId) {
        build = buildId;
        return this;
    }

    public FixedRun headerRate(long ticksPerSecond) {
        out.putLong(8, ticksPerSecond);
        return this;
    }

    /** What each record from now on takes to write. */
    public FixedRun recordCost(long micros) {
        recordMicros = micros;
        return this;
    }

    public FixedRun waiting(double share) {
        waitingShare = share;
        return this;
    }

    /** Only says so in the manifest: the shorter calls are the test's to leave out. */
    public FixedRun threshold(int micros) {
        thresholdMicros = micros;
        return this;
    }

    private FixedRun record(int kind, String function) {
        out.putShort((short) 0).put((byte) 0).put((byte) kind).putInt(functions.indexOf(function) + 1);
        out.putLong(nanos).putInt(PROCESS).putInt(PROCESS).putLong(0);
        return spend(recordMicros);
    }

    public byte[] log() {
        return Arrays.copyOf(out.array(), out.position());
    }

    /** As {@code sledlens record} would leave it, for a program named shop. */
    public void record(Project project, String name) throws IOException {
        List<String> entries = new ArrayList<>();
        for (String function : functions) {
            String[] parts = function.split("@", -1);
            entries.add("{\"id\":%d,\"symbol\":\"%s\",%s\"file\":\"%s\",\"line\":1}"
                    .formatted(
                            entries.size() + 1,
                            parts[0],
                            parts.length > 1 ? "\"unit\":\"" + parts[1] + "\"," : "",
                            parts.length > 1 ? parts[1] : "shop.c"));
        }
        project.write(
                "manifest." + name + ".json",
                """
                {"format":"sledlens-manifest","version":1,"logOpening":"%s","ticksPerSecond":1000000000,
                "options":{"thresholdMicroseconds":%d,"maxStackDepth":65536,"bufferRecords":1},
                "ending":{"status":0,"seconds":%s,"waitingSeconds":%s,"logSize":%d},
                "objects":[{"numbers":[0],"path":"%s","build":"%s","functions":[%s]}]}
                """
                        .formatted(
                                HexFormat.of().formatHex(log(), 0, 64),
                                thresholdMicros,
                                (double) nanos / 1e9,
                                (waitingShare * (double) nanos + (double) waitedNanos) / 1e9,
                                out.position(),
                                project.path("shop"),
                                build,
                                String.join(",", entries)));
        project.write(name, log());
    }
}
