package dev.sledlens.attribution;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.builds.Build;
import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.model.SourceLine;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.stored.RecordedFunction;
import dev.sledlens.stored.RecordedObject;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** Writes down a build and its functions in the terms that outlive it. */
public final class RecordedNames {
    private RecordedNames() {}

    /** With all its functions, as a manifest's program. */
    public static RecordedObject describe(Build build) {
        InstrumentedFunctions table = build.program().table();
        // Code that the linker dropped shares its ID with the next function.
        int[] live = IntStream.range(0, table.functionCount())
                .filter(function -> table.functionWithId(table.id(function)) == function)
                .toArray();
        return new RecordedObject(
                List.of(0), build.program().path().toAbsolutePath().toString(), keyOf(build), functions(build, live));
    }

    static List<RecordedFunction> functions(Build build, int[] indices) {
        FunctionNameIndex names = build.catalog().names().index();
        InstrumentedFunctions table = build.program().table();
        List<RecordedFunction> functions = new ArrayList<>();
        for (CompiledFunction<Instrumentation.Present> compiled :
                build.catalog().at(indices, Progress.NONE)) {
            int index = compiled.instrumentation().index();
            String symbol = new String(names.name(index), StandardCharsets.UTF_8);
            SourceLine place = compiled.declaredAt();
            functions.add(new RecordedFunction(
                    table.id(index),
                    symbol.isEmpty() ? null : symbol,
                    null,
                    names.file(index),
                    place == null ? null : SourcePaths.tidy(place.file()),
                    place == null ? null : place.line()));
        }
        return functions;
    }

    /** Opens the object's file for some questions, if that is still the build that was recorded. */
    public static void ifStillThere(RecordedObject object, Consumer<Build> questions) {
        if (object.build().isEmpty() || !new File(object.path()).isFile()) {
            return;
        }
        KnownBuilds.inspect(Path.of(object.path()), build -> {
            if (keyOf(build).equals(object.build())) {
                questions.accept(build);
            }
            return null;
        });
    }

    /** For matching them with those of another build. */
    public static FunctionNameIndex indexOf(List<RecordedFunction> functions) {
        return FunctionNameIndex.ofNames(
                functions.size(),
                position -> Objects.requireNonNullElse(functions.get(position).symbol(), ""),
                position -> functions.get(position).unit());
    }

    /** What a copy of a build shares with it, stripped or not: its build ID, or else a checksum of its code. */
    static String keyOf(Build build) {
        BinaryFile binary = build.program().binary();
        String id = binary.buildId();
        if (id != null) {
            return id;
        }
        try (CheckedOutputStream code = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32C())) {
            for (Section section : binary.sections()) {
                if (section.executable()) {
                    section.bytes().stream().transferTo(code);
                }
            }
            return "code-" + Long.toHexString(code.getChecksum().getValue()) + "-"
                    + build.program().table().siteCount();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
