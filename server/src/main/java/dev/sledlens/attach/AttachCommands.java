package dev.sledlens.attach;

import static dev.sledlens.attach.ShellWords.quote;

import dev.sledlens.model.LinkageNames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The commands for each kind of thing to trace, one for each tool that can name it. */
public final class AttachCommands {
    /** What compilers make of identifiers. perf, gdb and uftrace each give other characters a meaning. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$.]*");

    /** The marks of a C++ function that is local to a function, static, or in an anonymous namespace. */
    private static final Pattern UNIT_PRIVATE = Pattern.compile("^_ZZ|L\\d|_GLOBAL__N");

    private static final int MAX_PERF_EVENT_NAME = 48;

    private AttachCommands() {}

    /** For the symbols of a program or library, instrumented or not. */
    public static List<String> uprobes(List<String> symbols, AttachTarget binary) {
        if (!binary.isLinked()) {
            return List.of();
        }
        String path = binary.absolutePath();
        List<String> commands = new ArrayList<>(Bpftrace.uprobes(path, symbols));
        if (arePlain(symbols)
                && ShellWords.isPrintable(path)
                && symbols.stream().noneMatch(AttachCommands::misleadsPerf)) {
            commands.add("sudo perf probe --force --no-demangle -x " + quote(path)
                    + each(symbols, symbol -> "--add " + quote(perfEvent(symbol) + "=" + symbol)));
        }
        if (arePlain(symbols)) {
            commands.addAll(
                    gdb(symbols.stream().map(symbol -> "'" + symbol + "'").toList(), binary));
        }
        return commands;
    }

    /** As {@link #uprobes}, after uftrace. {@code patching} says that the sites are NOPs, which it must first replace. */
    public static List<String> uftraceAndUprobes(List<String> symbols, AttachTarget binary, boolean patching) {
        List<String> commands = new ArrayList<>();
        if (arePlain(symbols) && binary.isRunnable()) {
            String pattern = "^(" + String.join("|", symbols).replaceAll("[.$]", "\\\\$0") + ")$";
            commands.add("uftrace --demangle=no " + (patching ? "-P " : "-F ") + quote(pattern) + " "
                    + quote(binary.absolutePath()));
        }
        commands.addAll(uprobes(symbols, binary));
        return commands;
    }

    /** A breakpoint at a SystemTap probe. */
    public static List<String> gdbAtProbe(String provider, String name, AttachTarget binary) {
        return arePlain(List.of(provider, name))
                ? gdb(List.of("-probe-stap " + provider + ":" + name), binary)
                : List.of();
    }

    public static List<String> kernelFunctions(List<String> symbols) {
        List<String> commands = new ArrayList<>(Bpftrace.kprobes(symbols));
        if (arePlain(symbols)) {
            commands.add("sudo perf ftrace trace -a -t function" + each(symbols, symbol -> "-T " + quote(symbol)));
        }
        return commands;
    }

    /** The wildcard stands for the event's subsystem, which is in none of the tables that are read. */
    public static List<String> traceEvent(String name) {
        List<String> commands = new ArrayList<>(Bpftrace.traceEvent(name));
        if (arePlain(List.of(name))) {
            commands.add("sudo perf record -a -e " + quote("*:" + name));
        }
        return commands;
    }

    public static List<String> rawTracepoint(String name) {
        return Bpftrace.rawTracepoint(name);
    }

    private static List<String> gdb(List<String> locations, AttachTarget binary) {
        return binary.isRunnable()
                ? List.of("gdb" + each(locations, location -> "-ex " + quote("break " + location)) + " -ex run "
                        + quote(binary.absolutePath()))
                : List.of();
    }

    /**
     * perf looks a symbol up in the debug information, where GCC records no linkage name for a clone or for a function
     * that is private to its unit. It then takes any function of the same plain name, such as another "size".
     */
    private static boolean misleadsPerf(String symbol) {
        return symbol.startsWith("_Z")
                && (!LinkageNames.withoutSuffix(symbol).equals(symbol)
                        || UNIT_PRIVATE.matcher(symbol).find());
    }

    /** perf's name for an event must be a short C identifier; --force numbers those that are equal. */
    private static String perfEvent(String symbol) {
        String event = symbol.replaceAll("\\W", "_");
        return event.substring(0, Math.min(event.length(), MAX_PERF_EVENT_NAME));
    }

    private static boolean arePlain(List<String> names) {
        return names.stream().allMatch(PLAIN_NAME.asMatchPredicate());
    }

    private static String each(List<String> names, UnaryOperator<String> option) {
        return names.stream().map(name -> " " + option.apply(name)).collect(Collectors.joining());
    }
}
