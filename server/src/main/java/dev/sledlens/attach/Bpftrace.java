package dev.sledlens.attach;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The bpftrace commands that print a line at each hit. Each method gives one, or none. */
final class Bpftrace {
    /** Even in quotes, bpftrace expands wildcards and drops backslashes. */
    private static final Pattern INTERPRETED = Pattern.compile("[*\\\\]|\\[.*]");

    private Bpftrace() {}

    static List<String> uprobes(String path, List<String> symbols) {
        return command(symbols.stream().map(symbol -> List.of(path, symbol)).toList(), "uprobe");
    }

    static List<String> kprobes(List<String> symbols) {
        return command(symbols.stream().map(List::of).toList(), "kprobe");
    }

    static List<String> traceEvent(String name) {
        return command(List.of(List.of(name)), "tracepoint:*");
    }

    static List<String> rawTracepoint(String name) {
        return command(List.of(List.of(name)), "rawtracepoint");
    }

    private static List<String> command(List<List<String>> probes, String type) {
        StringJoiner program = new StringJoiner(", ", "", " { printf(\"%s %d\\n\", comm, pid); }");
        for (List<String> parts : probes) {
            StringBuilder probe = new StringBuilder(type);
            for (String part : parts) {
                if (!ShellWords.isPrintable(part) || INTERPRETED.matcher(part).find()) {
                    return List.of();
                }
                probe.append(":\"").append(part.replace("\"", "\\\"")).append('"');
            }
            program.add(probe);
        }
        return List.of("sudo bpftrace -e " + ShellWords.quote(program.toString()));
    }
}
