package dev.sledlens.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

final class ChromeTarget implements FuzzTarget {
    private static final String EVENTS =
            """
            {"ts":0,"ph":"M","pid":7,"name":"process_name","args":{"name":"app"}},
            {"ts":10.125,"ph":"B","pid":7,"name":"main"},
            {"ts":11,"ph":"B","pid":7,"tid":8,"name":"f","args":{"arguments":"(0x2a, -1)"}},
            {"ts":14,"dur":2.5,"ph":"X","pid":7,"tid":8,"name":"g\\u00e9"},
            {"ts":12,"dur":7,"ph":"X","pid":7,"tid":8,"name":"f"},
            {"ts":1700000000000000.5,"ph":"E","pid":7,"tid":8},
            {"ts":30,"ph":"E","pid":7,"name":"main"}""";

    @Override
    public List<byte[]> seeds() {
        return List.of(
                ("[" + EVENTS + ",").getBytes(UTF_8),
                ("{\"a\":[{}],\"traceEvents\":[" + EVENTS + "]}").getBytes(UTF_8));
    }

    @Override
    public void parse(byte[] input) {
        TraceTarget.check(input);
    }
}
