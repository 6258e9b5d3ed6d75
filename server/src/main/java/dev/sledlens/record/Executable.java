package dev.sledlens.record;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.StringSearch;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.xray.SledSection;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a binary's headers and strings say of how it can be recorded. They are there in a stripped binary too.
 *
 * @param sharesRuntime whether it is a program that numbers libraries, or a library that asks for a number
 */
record Executable(
        Path path,
        BinaryFile.Kind kind,
        boolean hasSleds,
        boolean hasRuntime,
        boolean hasBasicMode,
        boolean sharesRuntime,
        boolean forksAmongThreads) {

    /** Null for a script, and for a file that cannot be read. */
    static @Nullable Executable inspect(Path path) {
        try (OpenFile file = new OpenFile(path)) {
            BinaryFile binary = BinaryFiles.open(file);
            boolean hasSleds = SledSection.isPresent(binary);
            boolean isProgram = hasSleds && binary.kind() == BinaryFile.Kind.EXECUTABLE;
            return new Executable(
                    path,
                    binary.kind(),
                    hasSleds,
                    isProgram && holds(binary, ".rodata", "patch_premain"),
                    isProgram && holds(binary, ".rodata", "Basic logging already initialized.\n"),
                    hasSleds && holds(binary, ".dynstr", "__xray_register_dso"),
                    isProgram && holds(binary, ".dynstr", "\0fork") && startsThreads(binary));
        } catch (BadInputException | FileChangedException unreadable) {
            return null;
        }
    }

    private static boolean startsThreads(BinaryFile binary) {
        return holds(binary, ".dynstr", "\0pthread_create") || holds(binary, ".dynstr", "_ZNSt6thread4joinEv");
    }

    private static boolean holds(BinaryFile binary, String sectionName, String text) {
        Section section = binary.section(sectionName);
        return section != null && !StringSearch.offsets(section.bytes(), text).isEmpty();
    }

    /** Why running it would write no log; null if it will write one. */
    @Nullable
    String obstacle() {
        if (kind != BinaryFile.Kind.EXECUTABLE) {
            return "is a library or an object file, not a program";
        }
        if (!hasSleds) {
            return "has no XRay sleds; compile and link it with -fxray-instrument (add"
                    + " -fxray-instruction-threshold=1 if all its functions are small)";
        }
        if (!hasRuntime) {
            return "has sleds but no XRay runtime; link it with -fxray-instrument too";
        }
        return hasBasicMode ? null : "its XRay runtime lacks the basic mode; link it with -fxray-modes=xray-basic";
    }
}
