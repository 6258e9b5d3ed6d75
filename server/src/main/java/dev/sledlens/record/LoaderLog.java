package dev.sledlens.record;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The libraries' numbers, from what glibc's loader writes under {@code LD_DEBUG=files}. The XRay runtime numbers a
 * library when its constructors run, and the loader names each library just before that, also for {@code dlopen}.
 */
final class LoaderLog {
    /** Whether a library takes a number from the runtime. */
    enum Registers {
        YES,
        NO,
        /** Its file cannot be read, so the numbers of those after it are unknown too. */
        UNKNOWN
    }

    private static final Pattern LINE = Pattern.compile(" *(\\d{1,10}):\tcalling (init|preinit): (.*)");

    private LoaderLog() {}

    /** The path of each number's library as the loader wrote it, for one program of one process and its forks. */
    static Map<Integer, String> numbers(
            List<String> lines, long process, String program, Function<String, Registers> registers) {
        Map<Integer, String> libraries = new TreeMap<>();
        Set<Integer> contested = new HashSet<>();
        Map<Long, Integer> lastNumbers = new HashMap<>();
        for (Matcher line : initialisersOf(lines, program)) {
            String library = line.group(3);
            Registers answer = registers.apply(library);
            if (answer == Registers.UNKNOWN) {
                break;
            }
            if (answer == Registers.YES) {
                // A fork counts on from its parent's number, and writes to the same log.
                long loader = Long.parseLong(line.group(1));
                int number = lastNumbers.getOrDefault(loader, lastNumbers.getOrDefault(process, 0)) + 1;
                lastNumbers.put(loader, number);
                if (!libraries.computeIfAbsent(number, unused -> library).equals(library)) {
                    contested.add(number);
                }
            }
        }
        libraries.keySet().removeAll(contested);
        return libraries;
    }

    /** A process keeps its file through {@code exec}. Each program with the runtime begins with a preinit function. */
    private static List<Matcher> initialisersOf(List<String> lines, String program) {
        List<Matcher> initialisers = new ArrayList<>();
        boolean begun = false;
        for (String text : lines) {
            Matcher line = LINE.matcher(text);
            if (!line.matches()) {
                continue;
            }
            if (line.group(2).equals("init")) {
                if (begun) {
                    initialisers.add(line);
                }
            } else if (begun) {
                break;
            } else {
                begun = ("/" + line.group(3)).endsWith("/" + program);
            }
        }
        return initialisers;
    }
}
