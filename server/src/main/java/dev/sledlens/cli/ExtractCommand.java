package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.functions.FunctionCatalog;
import dev.sledlens.functions.SymbolNames;
import dev.sledlens.program.Program;
import dev.sledlens.xray.MapWriter;
import dev.sledlens.xray.SledMap;
import dev.sledlens.xray.SledTable;
import dev.sledlens.xray.XRayFunctions;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "extract", description = "Write the sled table as the YAML of llvm-xray extract.")
final class ExtractCommand extends Subcommand {
    private static final byte[] NO_NAME = {};

    @Parameters(paramLabel = "INPUT", description = "A binary, or such a YAML file.")
    Path input = UNSET;

    @Option(
            names = {"-s", "--symbolize", "-symbolize"},
            description = "Add function names.")
    boolean symbolize;

    @Option(
            names = {"--no-demangle", "-no-demangle"},
            description = "Keep the names mangled.")
    boolean keepMangled;

    @Option(
            names = {"--demangle", "-demangle"},
            description = "Demangle the names, as is the default.")
    boolean demangle;

    @Option(
            names = {"-o", "--output", "-output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    @Nullable
    Path output;

    @Mixin
    InputOptions options = new InputOptions();

    @Override
    int run() {
        SledMap map = MapInput.readIfMap(parent().path(input));
        if (map != null) {
            // A map has no symbols to look names up in, so it keeps those that it has.
            refuseToOverwrite(List.of(parent().path(input)));
            write(map.table(), () -> function -> bytes(map.name(function)), () -> {});
            return 0;
        }
        LoadedBinary binary = load(input, options, false);
        Program program = binary.program();
        if (!program.hasSleds()) {
            throw new BadInputException(BinaryDiagnostics.noSledTable(program));
        }
        refuseToOverwrite(program.stamps().keySet());
        if (!program.isLinked()) {
            terminal()
                    .warn(input
                            + ": is not linked, so the IDs and addresses are stand-ins that the linker will replace");
        }
        write(
                ((XRayFunctions) program.table()).sleds(),
                () -> symbolize ? names(binary.build().catalog()) : function -> NO_NAME,
                program::verifyUnchanged);

        return 0;
    }

    private IntFunction<byte[]> names(FunctionCatalog catalog) {
        SymbolNames names = catalog.names().reader();
        Demangler demangler = new Demangler();
        return function -> {
            long address = catalog.table().functionAddress(function);
            byte[] symbol = names.at(address);
            if (symbol.length == 0) {
                String inMap = catalog.table().nameInMap(function);
                return bytes(inMap != null ? inMap : "@(" + Long.toHexString(address) + ")");
            }
            return keepMangled && !demangle ? symbol : demangler.llvmName(symbol);
        };
    }

    private static byte[] bytes(@Nullable String name) {
        return name == null ? NO_NAME : name.getBytes(UTF_8);
    }

    private void refuseToOverwrite(Collection<Path> inputs) {
        for (Path file : inputs) {
            if (output != null) {
                WholeFile.refuseIfSame(parent().path(output), file);
            }
        }
    }

    private void write(SledTable table, Supplier<IntFunction<byte[]>> names, Runnable verify) {
        if (output == null || output.toString().equals("-")) {
            try {
                MapWriter.write(table, names, terminal().out);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            return;
        }
        WholeFile.write(parent().path(output), (OutputStream out) -> {
            MapWriter.write(table, names, out);
            verify.run();
        });
    }
}
