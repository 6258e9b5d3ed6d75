package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.testing.TestData;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The files of testdata/containers, and ways to compare them. */
final class Containers {
    private Containers() {}

    static Path path(String name) {
        return TestData.path("containers/" + name);
    }

    static BinaryFile open(String name) {
        return open(path(name));
    }

    static BinaryFile open(Path file) {
        return BinaryFiles.open(FileSet.borrow(file));
    }

    static Section section(BinaryFile file, String name) {
        return Objects.requireNonNull(file.section(name), name);
    }

    static byte[] all(ByteSource bytes) {
        return bytes.bytes(0, (int) bytes.size());
    }

    /** As llvm-nm prints them, but with T for a weak symbol. */
    static List<String> functions(BinaryFile file) {
        SymbolTable symbols = file.symbols();
        SymbolTable.Names names = symbols.names();
        String word = "%0" + 2 * file.wordSize() + "x ";
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < symbols.count(); i++) {
            lines.add(String.format(word, symbols.address(i))
                    + String.format(word, symbols.size(i))
                    + (symbols.isLocal(i) ? "t " : "T ")
                    + names.text(i));
        }
        return lines;
    }

    static List<String> expectedFunctions(String name) {
        return TestData.lines("containers/" + name + ".nm").stream()
                .map(line -> line.replace(" W ", " T "))
                .toList();
    }

    /** The sled and the function of each entry, in a form that does not depend on where the linker put them. */
    static List<String> sleds(BinaryFile file) {
        List<String> sleds = new ArrayList<>();
        int word = file.wordSize();
        for (Section section : file.sections("xray_instr_map")) {
            Cursor cursor = new Cursor(section.bytes(), file.order());
            for (long entry = 0; entry < section.size(); entry += 4L * word) {
                long sled = section.address() + entry + cursor.seek(entry).unsigned(word);
                long function = section.address() + entry + word + cursor.unsigned(word);
                sleds.add(place(file, sled) + " in " + place(file, function));
            }
        }
        return sleds;
    }

    private static String place(BinaryFile file, long unwrapped) {
        long address = file.wordSize() == 4 ? unwrapped & 0xffff_ffffL : unwrapped;
        SymbolTable symbols = file.symbols();
        int symbol = symbols.containing(address);
        return symbols.names().text(symbol) + "+" + (address - symbols.address(symbol));
    }
}
