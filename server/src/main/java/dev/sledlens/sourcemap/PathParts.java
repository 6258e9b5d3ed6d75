package dev.sledlens.sourcemap;

import java.util.ArrayList;
import java.util.List;

/** Paths as text, for those of another host, which this one's file system cannot be asked about. */
public final class PathParts {
    private PathParts() {}

    /** The names in a path with either kind of slash, without "." and "..". */
    public static List<String> of(String path) {
        List<String> parts = new ArrayList<>();
        for (String part : path.replace('\\', '/').split("/", -1)) {
            if (part.equals("..")
                    && !parts.isEmpty()
                    && !parts.get(parts.size() - 1).equals("..")) {
                parts.remove(parts.size() - 1);
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return parts;
    }

    public static String normalize(String path) {
        String root = path.startsWith("//") ? "//" : path.startsWith("/") ? "/" : "";
        return root + String.join("/", of(path));
    }

    /** How many of their last names two paths share. */
    public static int commonEnd(List<String> first, List<String> second) {
        int count = 0;
        while (count < Math.min(first.size(), second.size())
                && first.get(first.size() - 1 - count).equals(second.get(second.size() - 1 - count))) {
            count++;
        }
        return count;
    }
}
