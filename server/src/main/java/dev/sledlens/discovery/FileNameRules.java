package dev.sledlens.discovery;

import java.util.Locale;
import java.util.Set;

/** Classifies files and folders by name, which rules out most of a tree without a system call. */
final class FileNameRules {
    private static final Set<String> NEVER_BINARIES =
            words("c cc cpp cxx c++ h hh hpp hxx inc inl ipp tcc def m mm cu s"
                    + " asm rs py pyc pyi java class jar ts tsx jsx ll bc td o obj lo la a lib rlib rmeta d dwo dwp debug dbg"
                    + " sym pdb pch gch pcm gcno gcda dll md rst txt html css json yaml yml toml xml csv log cmake ninja mk"
                    + " am in sh bzl bazel params rsp patch png jpg jpeg gif svg pdf gz xz zst zip tar"
                    // Folders: debug bundles, Bazel's copies of a program's inputs, Meson's objects.
                    + " dsym runfiles p");
    private static final Set<String> SKIPPED_FOLDERS =
            words("node_modules site-packages __pycache__ CMakeFiles CMakeTmp"
                    + " _CPack_Packages meson-private meson-logs meson-info _objs _virtual_includes");
    // libtool's real programs, SwiftPM's build folder, and Cargo's configuration.
    private static final Set<String> SEARCHED_HIDDEN = words(".libs .build .cargo");
    private static final Set<String> BUILD_FOLDERS = words("out output target bazel-bin .build .libs debug release");
    private static final Set<String> OUTPUT_FOLDERS = words("bin lib lib64 examples relwithdebinfo minsizerel");
    private static final Set<String> CARGO_INTERNALS = words("deps incremental build");
    private static final int CARGO_HASH_LENGTH = 16;

    private FileNameRules() {}

    /** False for sources, objects, debug files, linkers' temporary files and folders of copies. */
    static boolean mayLeadToBinary(String name) {
        if (name.startsWith(".")) {
            return SEARCHED_HIDDEN.contains(name);
        }
        String extension = extension(name);
        // build.debug is a folder, whatever app.debug is.
        boolean buildFolder = name.startsWith("build.") && extension.startsWith("d");
        return (buildFolder || !NEVER_BINARIES.contains(extension))
                && !extension.startsWith("tmp")
                && !SKIPPED_FOLDERS.contains(name)
                && !name.startsWith("_solib_");
    }

    /** A file of any other name counts only if it may be executed. */
    static boolean isUsualForBinary(String name) {
        String extension = extension(name);
        return extension.isEmpty()
                || extension.equals("so")
                || extension.equals("dylib")
                || name.contains(".so.")
                || isKernelModule(name);
    }

    /** A module is an object file, but no linker takes it further. */
    static boolean isKernelModule(String name) {
        return name.endsWith(".ko");
    }

    static boolean isBuildFolder(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return BUILD_FOLDERS.contains(lower)
                || lower.startsWith("build")
                || lower.startsWith("cmake-build-")
                || lower.endsWith("-build")
                || lower.endsWith("_build");
    }

    static boolean isOutputFolder(String name) {
        return OUTPUT_FOLDERS.contains(name.toLowerCase(Locale.ROOT));
    }

    /** In a Cargo profile's folder, these hold copies of its programs, and build scripts. */
    static boolean isCargoInternal(String name) {
        return CARGO_INTERNALS.contains(name);
    }

    /** Cargo keeps examples/tour a second time as examples/tour-0123456789abcdef. */
    static boolean hasCargoHash(String name) {
        int start = name.length() - CARGO_HASH_LENGTH;
        if (!name.startsWith("-", start - 1)) {
            return false;
        }
        for (int i = start; i < name.length(); i++) {
            if (Character.digit(name.charAt(i), 16) < 0) {
                return false;
            }
        }
        return true;
    }

    private static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }
}
