package dev.sledlens.compileflags;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * What a clang command asks of XRay. Of flags that contradict each other, the last counts.
 *
 * @param functionSleds false if -fxray-instrumentation-bundle leaves out both entries and exits
 * @param lists in the order given
 */
public record XRayFlags(
        boolean instrument,
        boolean functionSleds,
        int threshold,
        boolean ignoreLoops,
        int groups,
        int selectedGroup,
        List<ListFlag> lists) {
    public static final int DEFAULT_THRESHOLD = 200;

    /** A flag that names a list, and the sections of that list which turn sleds on and off. Empty is none. */
    public record ListFlag(String file, String alwaysSection, String neverSection) {}

    static XRayFlags of(List<String> words) {
        List<ListFlag> lists = new ArrayList<>();
        for (String file : values(words, "-fxray-attr-list")) {
            lists.add(new ListFlag(file, "always", "never"));
        }
        for (String file : values(words, "-fxray-always-instrument")) {
            lists.add(new ListFlag(file, "xray_always_instrument", ""));
        }
        for (String file : values(words, "-fxray-never-instrument")) {
            lists.add(new ListFlag(file, "", "xray_never_instrument"));
        }
        return new XRayFlags(
                isOn(words, "xray-instrument"),
                hasFunctionSleds(values(words, "-fxray-instrumentation-bundle")),
                number(words, "-fxray-instruction-threshold", DEFAULT_THRESHOLD),
                isOn(words, "xray-ignore-loops"),
                number(words, "-fxray-function-groups", 1),
                number(words, "-fxray-selected-function-group", 0),
                lists);
    }

    /** The group into which clang puts a function. */
    public static int groupOf(String linkageName, int groups) {
        CRC32 checksum = new CRC32();
        checksum.update(linkageName.getBytes(UTF_8));
        return (int) (checksum.getValue() % groups);
    }

    public boolean selects(String linkageName) {
        return groups <= 1 || groupOf(linkageName, groups) == selectedGroup;
    }

    private static boolean isOn(List<String> words, String feature) {
        return words.lastIndexOf("-f" + feature) > words.lastIndexOf("-fno-" + feature);
    }

    /** In one flag "none" clears what came before it; other parts add up. */
    private static boolean hasFunctionSleds(List<String> bundles) {
        boolean sleds = bundles.isEmpty();
        for (String bundle : bundles) {
            for (String part : bundle.split(",", -1)) {
                if (part.equals("none")) {
                    sleds = false;
                    break;
                }
                sleds |= part.equals("all") || part.startsWith("function");
            }
        }
        return sleds;
    }

    private static int number(List<String> words, String flag, int otherwise) {
        List<String> given = values(words, flag);
        try {
            return given.isEmpty() ? otherwise : Integer.decode(given.get(given.size() - 1));
        } catch (NumberFormatException refusedByClang) {
            return otherwise;
        }
    }

    /** Older clang also takes a value as a word of its own, and records it so. */
    private static List<String> values(List<String> words, String flag) {
        String joined = flag + "=";
        List<String> values = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if ((word.equals(flag) || word.equals(joined)) && at + 1 < words.size()) {
                values.add(words.get(at + 1));
            } else if (word.startsWith(joined)) {
                values.add(word.substring(joined.length()));
            }
        }
        return values;
    }
}
