package dev.sledlens.discovery;

import dev.sledlens.bytes.FileStamp;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Keeps one build of each program or library, so that debug and release builds do not double the lenses. */
public final class BuildChoice {
    private static final List<String> CONFIGURATIONS = List.of("debug", "dbg", "release");

    private BuildChoice() {}

    /**
     * Keeps one build of each program or library, in the order given: the one picked last, or else for a library the one
     * that goes with the last pick, or else the newest.
     */
    public static List<Path> choose(List<Path> binaries, Collection<Path> picks) {
        List<Path> picked = List.copyOf(picks);
        Map<String, List<Path>> byName = new HashMap<>();
        for (Path binary : binaries) {
            String name = sharedName(binary, binaries);
            List<Path> namesakes = byName.getOrDefault(name, new ArrayList<>());
            namesakes.add(binary);
            byName.put(name, namesakes);
        }
        SourceOrigins origins = new SourceOrigins();
        Set<Path> chosen = new HashSet<>();
        for (List<Path> namesakes : byName.values()) {
            for (List<Path> builds : origins.group(namesakes)) {
                Path best = builds.get(0);
                for (Path build : builds.subList(1, builds.size())) {
                    best = isBetter(build, best, picked) ? build : best;
                }
                chosen.add(picked.contains(best) ? best : StrippedCopies.original(best, builds));
            }
        }
        List<Path> ordered = new ArrayList<>(binaries);
        ordered.retainAll(chosen);
        return ordered;
    }

    private static boolean isBetter(Path binary, Path rival, List<Path> picked) {
        if (picked.indexOf(binary) != picked.indexOf(rival)) {
            return picked.indexOf(binary) > picked.indexOf(rival);
        }
        if (!picked.isEmpty() && BinaryName.of(binary).isLibrary()) {
            Path last = picked.get(picked.size() - 1);
            int closer = closeness(binary, last) - closeness(rival, last);
            if (closer != 0) {
                return closer > 0;
            }
        }
        FileStamp stamp = FileStamp.find(binary);
        FileStamp rivalStamp = FileStamp.find(rival);
        if (stamp == null || rivalStamp == null) {
            return stamp != null;
        }
        int age = stamp.modified().compareTo(rivalStamp.modified());
        return age != 0 ? age > 0 : binary.compareTo(rival) < 0;
    }

    /**
     * How likely a library is to be of a program's configuration. Folder names count wherever they stand, since Visual
     * Studio and Xcode layouts have bin/Release beside lib/Release. In one folder, a suffix such as "-debug" decides.
     */
    private static int closeness(Path library, Path program) {
        List<Path> folders = new ArrayList<>();
        program.resolveSibling("").forEach(folders::add);
        int score = hasDebugSuffix(library) == hasDebugSuffix(program) ? 1 : 0;
        for (Path folder : library.resolveSibling("")) {
            score += folders.remove(folder) ? 4 : -2;
        }
        return score;
    }

    private static boolean hasDebugSuffix(Path binary) {
        String stem = BinaryName.of(binary).stem();
        return endsInWord(stem, "debug") || endsInWord(stem, "dbg") || endsInWord(stem, "d");
    }

    /** The name that all builds of one program or library share. */
    private static String sharedName(Path binary, List<Path> all) {
        BinaryName name = BinaryName.of(binary);
        String stem = name.stem();
        if (stem.endsWith(".o")) {
            // An object is named after its source, so net/util.o is no build of db/util.o.
            return binary.toString();
        }
        for (String configuration : CONFIGURATIONS) {
            if (endsInWord(stem, configuration)) {
                return stem.substring(0, stem.length() - configuration.length() - 1) + name.extension();
            }
        }
        // CMAKE_DEBUG_POSTFIX is mostly "d" or "_d", but sshd is no build of ssh, nor test_d of test.
        boolean separated = endsInWord(stem, "d");
        if (separated || (name.isLibrary() && stem.endsWith("d"))) {
            String plain = stem.substring(0, stem.length() - (separated ? 2 : 1)) + name.extension();
            if ((separated && name.isLibrary()) || isDebugBuildOf(plain, binary, all)) {
                return plain;
            }
        }
        return stem + name.extension();
    }

    private static boolean endsInWord(String stem, String word) {
        int start = stem.length() - word.length();
        return start > 1
                && stem.regionMatches(true, start, word, 0, word.length())
                && "-_.".indexOf(stem.charAt(start - 1)) >= 0;
    }

    /** Whether the binary lies in a debug folder, and the plain name exists only outside that folder. */
    private static boolean isDebugBuildOf(String plain, Path binary, List<Path> all) {
        Path folder = binary.getParent();
        while (folder != null
                && !String.valueOf(folder.getFileName())
                        .toLowerCase(Locale.ROOT)
                        .contains("debug")) {
            folder = folder.getParent();
        }
        if (folder == null) {
            return false;
        }
        boolean found = false;
        for (Path other : all) {
            BinaryName name = BinaryName.of(other);
            if (plain.equals(name.stem() + name.extension())) {
                if (other.startsWith(folder)) {
                    return false;
                }
                found = true;
            }
        }
        return found;
    }
}
