package dev.sledlens.fuzz;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.LinkedObject;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Asks a container everything, and goes on after each refusal so that one fault does not hide the next. */
abstract class ContainerFuzzing implements FuzzTarget {
    static List<byte[]> fixtures(String... names) throws IOException {
        return FuzzTarget.read(Stream.of(names)
                .map(name -> TestData.path("containers/" + name))
                .toList());
    }

    @Override
    public void parse(byte[] input) {
        BinaryFile file = BinaryFiles.open(ByteSource.of("input", input));
        attempt(file::kind);
        attempt(file::buildId);
        attempt(() -> file.mentionsSymbol("scale"));
        attempt(() -> walk(file.symbols()));
        attempt(() -> file.debugMap().stream().map(LinkedObject::functions).forEach(ContainerFuzzing::walk));
        for (Section section : file.sections()) {
            attempt(() -> section.bytes().bytes(Math.max(0, section.bytes().size() - 1), 1));
        }
        for (Section section : file.sections("xray_instr_map")) {
            attempt(() -> file.dynamicRelocations(section));
        }
    }

    private static void walk(SymbolTable symbols) {
        SymbolTable.Names names = symbols.names();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            symbols.containing(symbols.address(symbol) + symbols.size(symbol));
            symbols.startingAt(symbols.address(symbol));
            symbols.file(symbol);
            names.text(symbol);
        }
    }

    private static void attempt(Runnable question) {
        try {
            question.run();
        } catch (BadInputException expected) {
            // A refusal is an answer.
        }
    }
}
