package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.tukaani.xz.XZInputStream;

/** Reads {@code .gnu_debugdata}: an xz-compressed ELF file in which a stripped binary keeps its function symbols. */
final class MiniDebugInfo {
    static final String SECTION = ".gnu_debugdata";

    /** The most that the section may decompress to, and that the decoder may use. */
    private static final int MAX_BYTES = 128 << 20;

    private MiniDebugInfo() {}

    static ByteSource decompress(ByteSource stored) {
        try (InputStream input = new XZInputStream(new BufferedInputStream(stored.stream()), MAX_BYTES >> 10)) {
            int limit = (int) Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / 8);
            byte[] bytes = input.readNBytes(limit);
            if (input.read() >= 0) {
                throw new BadInputException(
                        stored.name(), "decompresses to more than the limit of " + (limit >> 20) + " MB");
            }
            return ByteSource.of(stored.name(), bytes);
        } catch (IOException damaged) {
            throw new BadInputException(stored.name(), "damaged: cannot be decompressed as xz");
        }
    }

    /** The embedded table usually leaves out what {@code .dynsym} has, so neither is complete without the other. */
    static SymbolTable join(String name, SymbolTable dynamic, SymbolTable embedded) {
        FunctionSymbols.Builder functions = new FunctionSymbols.Builder();
        ByteArrayOutputStream strings = new ByteArrayOutputStream();
        strings.write(0);
        for (SymbolTable table : List.of(embedded, dynamic)) {
            SymbolTable.Names names = table.names();
            for (int symbol = 0; symbol < table.count(); symbol++) {
                if (table == embedded || embedded.startingAt(table.address(symbol)).length == 0) {
                    String file = table.file(symbol);
                    functions.add(
                            table.address(symbol),
                            table.size(symbol),
                            append(strings, names.bytes(symbol)),
                            table.isLocal(symbol),
                            file == null
                                    ? FunctionSymbols.NO_FILE
                                    : append(strings, file.getBytes(StandardCharsets.UTF_8)));
                    HeapLimit.requireArray(name, 4L * strings.size());
                }
            }
        }
        return new FunctionSymbols(functions, ByteSource.of(name, strings.toByteArray()), false);
    }

    private static int append(ByteArrayOutputStream strings, byte[] text) {
        int offset = strings.size();
        strings.writeBytes(text);
        strings.write(0);
        return offset;
    }
}
