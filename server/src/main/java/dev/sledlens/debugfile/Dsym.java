package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.ByteSource;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the file into which dsymutil linked the debug information of a Mach-O binary. */
record Dsym(String binaryName, String uuid) implements DebugFileSearch.CandidateCheck {
    static final String SUFFIX = ".dSYM";
    static final String INSIDE = "Contents/Resources/DWARF";
    // From Foo.app/Contents/MacOS/Foo or Foo.framework/Versions/A/Foo up to the bundle.
    private static final int BUNDLE_DEPTH = 3;
    private static final int MAX_LISTED = 16;

    /** Adds the binary's dSYM to the search, and says whether one was found. */
    static boolean find(DebugFileSearch search) {
        String uuid = search.binary().buildId();
        if (uuid == null) {
            return false;
        }
        DebugFileSearch.OpenedFile found = search.first(
                candidates(search.places()), new Dsym(search.binary().name(), uuid), null);
        if (found != null) {
            search.offerSymbols(found.file());
            search.add(new DebugObject(found.file(), null, AddressMap.IDENTITY));
        }
        return found != null;
    }

    private static Set<Path> candidates(DebugFileLocations places) {
        Set<Path> paths = new LinkedHashSet<>();
        for (Path binary : places.spellings()) {
            for (Path bundle : bundles(binary, places)) {
                Path folder = bundle.resolve(INSIDE);
                DebugFileLocations.add(paths, folder, String.valueOf(binary.getFileName()));
                addListed(folder, paths);
            }
            DebugFileLocations.add(
                    paths, DebugFileLocations.folder(binary), binary.getFileName() + ".dwarf"); // dsymutil --flat
            for (Path directory : places.debugDirectories()) {
                addRenamed(directory, String.valueOf(binary.getFileName()), paths);
            }
        }
        return paths;
    }

    private static Set<Path> bundles(Path binary, DebugFileLocations places) {
        Set<Path> bundles = new LinkedHashSet<>();
        Path owner = binary;
        for (int depth = 0; depth <= BUNDLE_DEPTH && owner != null; depth++, owner = owner.getParent()) {
            String name = String.valueOf(owner.getFileName());
            if (depth == 0 || name.lastIndexOf('.') > 0) {
                DebugFileLocations.add(bundles, DebugFileLocations.folder(owner), name + SUFFIX);
                for (Path directory : places.debugDirectories()) {
                    DebugFileLocations.add(
                            bundles, directory, directory.toString().endsWith(SUFFIX) ? "" : name + SUFFIX);
                }
            }
        }
        return bundles;
    }

    /** A store of symbols has a bundle for each release, under names such as app-1.2.dSYM. */
    private static void addRenamed(Path directory, String name, Set<Path> paths) {
        if (!Files.isDirectory(directory)) {
            return;
        }
        try (DirectoryStream<Path> bundles = Files.newDirectoryStream(directory, "*" + SUFFIX)) {
            for (Path bundle : bundles) {
                Path file = bundle.resolve(INSIDE).resolve(name);
                if (Files.exists(file)) {
                    paths.add(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            // The usual name is tried all the same.
        }
    }

    /** The file inside keeps its name when binary and bundle are renamed. */
    static void addListed(Path folder, Set<Path> paths) {
        if (!Files.isDirectory(folder)) {
            return;
        }
        int limit = paths.size() + MAX_LISTED;
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (paths.size() == limit) {
                    return;
                }
                paths.add(entry);
            }
        } catch (IOException | DirectoryIteratorException unreadable) {
            // The usual name is tried all the same.
        }
    }

    @Override
    public @Nullable String objection(BinaryFile candidate, ByteSource bytes) {
        if (!uuid.equals(candidate.buildId())) {
            return "is from another build than " + binaryName + " (UUID " + candidate.buildId() + ", not " + uuid
                    + "); run dsymutil again";
        }
        return candidate.hasDebugInfo() ? null : "has no debug information";
    }
}
