package dev.sledlens.discovery;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells two programs of one name, such as a/test and b/test, from two builds of one program. A binary's origin is the
 * source folder whose build file describes it, which shows because build systems mirror the source tree.
 */
final class SourceOrigins {
    private static final List<String> BUILD_ROOT_MARKS = List.of("CMakeCache.txt", "build.ninja", "config.status");
    private static final List<String> BUILD_SCRIPTS = List.of(
            "CMakeLists.txt",
            "meson.build",
            "Cargo.toml",
            "Makefile.am",
            "BUILD",
            "BUILD.bazel",
            "MODULE.bazel",
            "WORKSPACE");

    private final Map<Path, Boolean> files = new HashMap<>();

    /** Splits binaries of one name into groups, each of them the builds of one program. */
    List<List<Path>> group(List<Path> namesakes) {
        if (namesakes.size() == 1) {
            return List.of(namesakes);
        }
        List<Path> origins = new ArrayList<>();
        for (Path binary : namesakes) {
            origins.add(origin(binary.toAbsolutePath()));
        }
        Map<Path, List<Path>> groups = new LinkedHashMap<>();
        for (int i = 0; i < origins.size(); i++) {
            // Of an installed copy only the project is known, so it joins a build from somewhere within.
            Path origin = origins.get(i);
            for (Path other : origins) {
                origin = other.startsWith(origin) ? other : origin;
            }
            List<Path> builds = groups.getOrDefault(origin, new ArrayList<>());
            builds.add(namesakes.get(i));
            groups.put(origin, builds);
        }
        return new ArrayList<>(groups.values());
    }

    /** The source folder that builds a binary, or the file system's root if no build file is found. */
    private Path origin(Path binary) {
        Path buildRoot = buildRoot(binary);
        Path project = buildRoot != null ? buildRoot : binary;
        // Inside a build root the Makefiles are generated.
        while (project.getParent() != null
                && !holdsAny(project, BUILD_SCRIPTS)
                && (project.equals(buildRoot) || !holdsWrittenMakefile(project))) {
            project = project.getParent();
        }
        Path origin = project;
        if (buildRoot != null) {
            Path mirrored = project;
            for (Path name : buildRoot.relativize(binary.resolveSibling(""))) {
                mirrored = mirrored.resolve(name);
                origin = holdsAny(mirrored, BUILD_SCRIPTS) ? mirrored : origin;
            }
        }
        return origin;
    }

    private @Nullable Path buildRoot(Path binary) {
        Path folder = binary.getParent();
        while (folder != null && !folder.endsWith("bazel-bin") && !holdsAny(folder, BUILD_ROOT_MARKS)) {
            folder = folder.getParent();
        }
        return folder;
    }

    /** Ignores Makefiles in build folders, since IDEs generate them in Debug and Release. */
    private boolean holdsWrittenMakefile(Path folder) {
        return !FileNameRules.isBuildFolder(String.valueOf(folder.getFileName()))
                && holdsAny(folder, List.of("Makefile", "makefile", "GNUmakefile"));
    }

    private boolean holdsAny(Path folder, List<String> names) {
        for (String name : names) {
            Path file = folder.resolve(name);
            Boolean exists = files.get(file);
            if (exists == null) {
                exists = Files.isRegularFile(file);
                files.put(file, exists);
            }
            if (exists) {
                return true;
            }
        }
        return false;
    }
}
