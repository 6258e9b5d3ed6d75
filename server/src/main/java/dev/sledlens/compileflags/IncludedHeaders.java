package dev.sledlens.compileflags;

import dev.sledlens.model.SourceFile;
import dev.sledlens.source.Includes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Looks through the files that a command includes for xray_never_instrument, of which a binary keeps no trace. It
 * follows every #include, whatever the conditions around it, but none into the compiler's own folders.
 */
final class IncludedHeaders {
    static final String NEVER = "xray_never_instrument";

    private static final int MAX_FILES = 1000;
    private static final List<String> FOLDER_FLAGS = List.of("-I", "-iquote", "-isystem", "-idirafter");

    /** {@code inDirective} says that the attribute is in a macro or a pragma, through which it can reach any function. */
    private record Scan(List<String> includes, boolean hasAttribute, boolean inDirective) {}

    private final Map<Path, Optional<Scan>> scans = new ConcurrentHashMap<>();

    /** The files that have the attribute, each with whether it is in a directive. Null if not all could be read. */
    @Nullable
    Map<Path, Boolean> withAttribute(CompileCommand command) {
        Path source = SideFiles.existing(command.folder(), command.source());
        if (source == null || command.words().stream().anyMatch(word -> word.contains(NEVER))) {
            return null;
        }
        List<String> folders = new ArrayList<>();
        for (String flag : FOLDER_FLAGS) {
            values(command, flag).forEach(folder -> folders.add(SourceFile.join(command.folder(), folder)));
        }
        List<Path> files = new ArrayList<>(List.of(source.normalize()));
        Set<String> sought = new HashSet<>();
        for (String forced : values(command, "-include")) {
            addIncluded(forced, command.folder(), folders, sought, files);
        }
        Map<Path, Boolean> found = new LinkedHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            Scan scan = scans.computeIfAbsent(file, IncludedHeaders::scan).orElse(null);
            if (scan == null || files.size() > MAX_FILES) {
                return null;
            }
            if (scan.hasAttribute()) {
                found.put(file, scan.inDirective());
            }
            for (String name : scan.includes()) {
                addIncluded(name, String.valueOf(file.getParent()), folders, sought, files);
            }
        }
        return found;
    }

    private static void addIncluded(
            String name, String beside, List<String> folders, Set<String> sought, List<Path> files) {
        List<String> places = new ArrayList<>(List.of(beside));
        places.addAll(sought.add(name) ? folders : List.of());
        for (String folder : places) {
            Path file = SideFiles.existing(folder, name);
            if (file != null && !files.contains(file.normalize())) {
                files.add(file.normalize());
            }
        }
    }

    private static List<String> values(CompileCommand command, String flag) {
        List<String> words = command.words();
        List<String> values = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if (word.startsWith(flag)) {
                values.add(
                        word.equals(flag) && at + 1 < words.size() ? words.get(at + 1) : word.substring(flag.length()));
            }
        }
        return values;
    }

    private static Optional<Scan> scan(Path file) {
        String text = SideFiles.textOf(file);
        if (text == null) {
            return Optional.empty();
        }
        List<String> includes = Includes.namesIn(text);
        boolean hasAttribute = text.contains(NEVER);
        boolean inDirective = hasAttribute
                && text.replaceAll("\\\\\\R", "")
                        .lines()
                        .anyMatch(line -> line.contains(NEVER) && line.strip().startsWith("#"));
        return Optional.of(new Scan(includes, hasAttribute, inDirective));
    }
}
