package dev.sledlens.bytes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenFileTest {
    /** Too large to be copied into memory. */
    private static final int LARGE = 5 << 20;

    @TempDir
    Path folder;

    private Path write(int size, int fill) throws IOException {
        byte[] bytes = new byte[size];
        Arrays.fill(bytes, (byte) fill);
        return Files.setLastModifiedTime(
                Files.write(folder.resolve("app"), bytes), FileTime.fromMillis(fill * 10_000L));
    }

    @Test
    void aChangeOfPermissionsIsNoChangeOfTheFile() throws IOException {
        Path path = write(LARGE, 1);
        ByteSource borrowed = FileSet.borrow(path);
        try (OpenFile file = new OpenFile(path)) {
            assertThat(path.toFile().setExecutable(true, false) && path.toFile().setReadOnly())
                    .isTrue();

            assertThat(FileStamp.of(path)).isEqualTo(file.stamp());
            file.verifyUnchanged();
            assertThat(borrowed.bytes(0, 1)).containsExactly(1);
        }
    }

    @Test
    void staysReadableWhenTheLinkerReplacesIt() throws IOException {
        try (OpenFile file = new OpenFile(write(LARGE, 1))) {
            Files.delete(file.path());
            write(LARGE, 2);

            assertThat(file.bytes(LARGE - 1, 1)).containsExactly(1);
            file.verifyUnchanged();
        }
    }

    @Test
    void saysThatItWasOverwrittenEvenIfTheOldBytesReturn() throws IOException {
        try (OpenFile file = new OpenFile(write(LARGE, 1))) {
            write(LARGE, 2);
            assertThatThrownBy(file::verifyUnchanged).isInstanceOf(FileChangedException.class);
            write(LARGE, 1);
            assertThatThrownBy(file::verifyUnchanged).isInstanceOf(FileChangedException.class);
        }
    }

    @Test
    void aFileThatWasCopiedAsideSurvivesBeingOverwritten() throws IOException {
        try (OpenFile file = new OpenFile(write(LARGE, 1))) {
            file.copyAside();
            write(1, 2);

            assertThat(file.bytes(LARGE - 1, 1)).containsExactly(1);
            file.verifyUnchanged();
        }
    }

    @Test
    void aCopyComesTooLateOnceItWasOverwritten() throws IOException {
        try (OpenFile file = new OpenFile(write(LARGE, 1))) {
            write(LARGE / 2, 2);
            assertThatThrownBy(file::copyAside).isInstanceOf(FileChangedException.class);
        }
    }

    @Test
    void aSmallFileSurvivesBeingOverwritten() throws IOException {
        try (OpenFile file = new OpenFile(write(100, 1))) {
            write(1, 2);

            assertThat(file.bytes(99, 1)).containsExactly(1);
            file.verifyUnchanged();
        }
    }

    @Test
    void aGlanceEndsWhenTheFileIsReplaced() throws IOException {
        try (FileSet files = FileSet.forGlance()) {
            OpenFile file = files.open(write(LARGE, 1));
            assertThat(file.bytes(LARGE - 1, 1)).containsExactly(1);
            files.verifyUnchanged();

            Files.delete(file.path());
            write(LARGE, 2);
            assertThatThrownBy(files::verifyUnchanged).isInstanceOf(FileChangedException.class);
        }
    }

    @Test
    void aBorrowedFileThatChangedIsBadInput() throws IOException {
        ByteSource borrowed = FileSet.borrow(write(100, 1));
        write(100, 2);
        assertThatThrownBy(() -> borrowed.bytes(0, 1)).hasMessageEndingWith("link again");
    }

    @Test
    void refusesWhatIsNoFile() {
        assertThatThrownBy(() -> new OpenFile(folder)).hasMessageEndingWith("is a folder, not a file");
        assertThatThrownBy(() -> new OpenFile(folder.resolve("none"))).hasMessageEndingWith("no such file");
    }
}
