package dev.sledlens.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * A file that is opened for each read. A program can have more object or .dwo files than a process has descriptors.
 * The compiler rewrites these long before the link, so a change is a problem of this file and no reason to reload.
 */
record ReopenedFile(Path path, FileStamp stamp) implements ByteSource {
    @Override
    public String name() {
        return path.toString();
    }

    @Override
    public long size() {
        return stamp.size();
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        requireUnchanged();
        try (FileChannel channel = FileChannel.open(path)) {
            OpenFile.readFully(path, channel, offset, ByteBuffer.wrap(into, at, length));
        } catch (IOException failure) {
            throw new BadInputException(path, failure);
        }
        requireUnchanged();
    }

    private void requireUnchanged() {
        if (!stamp.equals(FileStamp.of(path))) {
            throw new BadInputException(name(), "was rebuilt after the binary was linked; link again");
        }
    }
}
