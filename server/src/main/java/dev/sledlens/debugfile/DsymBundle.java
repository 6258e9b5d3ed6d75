package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Leads from a .dSYM folder that the user named to its binary, since the folder has neither sleds nor probes. */
public final class DsymBundle {
    private DsymBundle() {}

    public static boolean isBundle(Path path) {
        return path.toString().endsWith(Dsym.SUFFIX) && Files.isDirectory(path);
    }

    /**
     * The binary beside the bundle, or else the one of {@code others} that has the bundle's UUID, or else the debug
     * file inside the bundle, which serves together with a map.
     */
    public static Path binaryOf(Path bundle, Supplier<List<Path>> others) {
        Set<Path> inside = new LinkedHashSet<>();
        Dsym.addListed(bundle.resolve(Dsym.INSIDE), inside);
        inside.removeIf(file -> uuid(file) == null);
        if (inside.isEmpty()) {
            return bundle;
        }
        Path debugFile = inside.iterator().next();
        String name = String.valueOf(debugFile.getFileName());
        Path owner = Path.of(bundle.toString().substring(0, bundle.toString().length() - Dsym.SUFFIX.length()));
        // The owner is a program, or a bundle such as Foo.app or Foo.framework.
        for (Path beside : List.of(owner, owner.resolve("Contents/MacOS").resolve(name), owner.resolve(name))) {
            if (Files.isRegularFile(beside)) {
                return beside;
            }
        }
        String uuid = String.valueOf(uuid(debugFile));
        return others.get().stream()
                .filter(other -> uuid.equals(uuid(other)))
                .findFirst()
                .orElse(debugFile);
    }

    private static @Nullable String uuid(Path file) {
        try {
            return BinaryFiles.open(FileSet.borrow(file)).buildId();
        } catch (BadInputException | FileChangedException unreadable) {
            return null;
        }
    }
}
