package dev.sledlens.discovery;

import dev.sledlens.discovery.WatchedPath.FolderType;
import dev.sledlens.discovery.WatchedPath.Role;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reading of a folder: what kind of place it is, and which of its names deserve a closer look. */
final class FolderListing {
    static final int MAX_NAMES = 100_000;
    static final int MAX_CANDIDATES = 5_000;
    /** The deepest folder whose build files are read for XRay flags, such as out/build/debug. */
    private static final int MAX_BUILD_FILE_DEPTH = 3;

    record Child(Path path, String name, Role role) {}

    final List<Child> items = new ArrayList<>();
    int names;
    boolean cut;
    boolean seesBuilds;
    /** Whether the folder holds a file of CMake, Ninja or Cargo, and so is a build folder whatever its name. */
    boolean marked;

    private final WatchedPath folder;
    private boolean cargoProfile;
    private boolean environment;

    FolderListing(WatchedPath folder) {
        this.folder = folder;
        this.cargoProfile = isNamedLikeCargoProfile(folder);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder.path)) {
            for (Path path : entries) {
                if (++names > MAX_NAMES || items.size() >= MAX_CANDIDATES) {
                    cut = true;
                    break;
                }
                add(path, String.valueOf(path.getFileName()));
            }
        } catch (IOException | DirectoryIteratorException goneOrUnreadable) {
            // What was read so far is all that can be had.
        }
        if (environment && folder.parent != null) {
            items.clear();
        }
    }

    FolderType place() {
        if (cargoProfile) {
            return FolderType.CARGO_PROFILE;
        }
        if (folder.parent != null
                && folder.parent.place == FolderType.CARGO_PROFILE
                && folder.name.equals("examples")) {
            return FolderType.CARGO_EXAMPLES;
        }
        boolean inherited = folder.parent != null && folder.parent.place != FolderType.SOURCES;
        return marked || inherited || FileNameRules.isBuildFolder(folder.name) ? FolderType.BUILD : FolderType.SOURCES;
    }

    static boolean isCargoCopy(FolderType place, String name) {
        return (place == FolderType.CARGO_PROFILE && FileNameRules.isCargoInternal(name))
                || (place == FolderType.CARGO_EXAMPLES && FileNameRules.hasCargoHash(name));
    }

    private void add(Path path, String name) throws IOException {
        switch (name) {
            case "CMakeCache.txt", "build.ninja" -> marked = true;
            case ".cargo-lock", ".fingerprint" -> {
                marked = true;
                cargoProfile = true;
            }
            case "pyvenv.cfg", "conda-meta" -> environment = true;
            default -> seesBuilds |= name.endsWith(".o") || name.endsWith("akefile");
        }
        Role role = role(name);
        if (role != null) {
            items.add(new Child(path, name, role));
        }
        if (folder.parent == null && name.equals("compile_commands.json") && Files.isSymbolicLink(path)) {
            addBuildFolderBehind(path);
        }
    }

    /** Users of clangd link this file into the root, which gives away a build folder outside the workspace. */
    private void addBuildFolderBehind(Path link) throws IOException {
        Path root = folder.path.toRealPath();
        Path build = root.resolve(Files.readSymbolicLink(link)).normalize().getParent();
        if (build != null && !build.startsWith(root) && !build.startsWith(folder.path) && !root.startsWith(build)) {
            items.add(new Child(build, "build", Role.CANDIDATE));
        }
    }

    private @Nullable Role role(String name) {
        if (folder.name.equals(".cargo") && folder.parent != null) {
            // In a home folder it also holds every crate that was ever downloaded.
            return folder.depth == 1 && (name.equals("config.toml") || name.equals("config"))
                    ? Role.BUILD_SCRIPT
                    : null;
        }
        boolean nearTop = folder.depth <= MAX_BUILD_FILE_DEPTH;
        return switch (name) {
            case "CMakeLists.txt",
                    "CMakePresets.json",
                    "Makefile",
                    "makefile",
                    "GNUmakefile",
                    "meson.build",
                    ".bazelrc" -> folder.parent == null ? Role.BUILD_SCRIPT : null;
            case "CMakeCache.txt", "compile_commands.json" -> nearTop ? Role.GENERATED : null;
            case ".ninja_log" -> Role.BUILD_MARKER;
            // CMake's Makefiles keep their progress count in the topmost one.
            case "CMakeFiles" -> nearTop ? Role.BUILD_MARKER : null;
            default -> FileNameRules.mayLeadToBinary(name) ? Role.CANDIDATE : null;
        };
    }

    /** target/debug or target/TRIPLE/release. A custom profile or target folder is known by its marks. */
    private static boolean isNamedLikeCargoProfile(WatchedPath folder) {
        WatchedPath parent = folder.parent;
        return parent != null
                && (folder.name.equals("debug") || folder.name.equals("release"))
                && (parent.name.equals("target") || (parent.parent != null && parent.parent.name.equals("target")));
    }
}
