package dev.sledlens.bytes;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The files of one loaded binary, which are checked and closed together. */
public final class FileSet implements AutoCloseable {
    private final List<OpenFile> files = new CopyOnWriteArrayList<>();
    private final OpenFile.Use use;

    public FileSet() {
        this(OpenFile.Use.LASTING);
    }

    private FileSet(OpenFile.Use use) {
        this.use = use;
    }

    /** For a short look at each of many binaries. Its files are quicker to open, and do not outlast a relink. */
    public static FileSet forGlance() {
        return new FileSet(OpenFile.Use.GLANCE);
    }

    /** Holds a file open until the set is closed. */
    public OpenFile open(Path path) {
        OpenFile file = new OpenFile(path, use);
        files.add(file);
        return file;
    }

    /** Reads a file without holding a descriptor: for the kinds that come by the thousand. */
    public static ByteSource borrow(Path path) {
        return new ReopenedFile(path, FileStamp.of(path));
    }

    public List<OpenFile> files() {
        return List.copyOf(files);
    }

    public void verifyUnchanged() {
        for (OpenFile file : files) {
            file.verifyUnchanged();
        }
    }

    @Override
    public void close() {
        for (OpenFile file : files) {
            file.close();
        }
    }
}
