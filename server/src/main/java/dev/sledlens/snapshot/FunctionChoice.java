package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.ShortName;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.PackedId;
import dev.sledlens.text.Choices;
import dev.sledlens.view.ListedFunction;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the one function that a user means by an ID or a name. */
public final class FunctionChoice {
    private FunctionChoice() {}

    /** A whole name wins over a name without parameters, that over a base name, and that over a part of a name. */
    public static ListedFunction one(Snapshot snapshot, @Nullable PackedId id, @Nullable String name, Path binary) {
        FunctionListing listing = new FunctionListing(snapshot, id, name);
        List<ListedFunction> found =
                IntStream.range(0, listing.size()).mapToObj(listing.reader()).toList();
        if (found.isEmpty()) {
            throw new BadInputException(binary.toString(), id != null ? whyNotFound(id, snapshot) : noneNamed(name));
        }
        // Functions that the linker folded share an ID, and their calls.
        if (name == null) {
            return found.get(0);
        }
        Map<Integer, List<ListedFunction>> byDistance = found.stream()
                .collect(Collectors.groupingBy(
                        function -> distance(function.described().name(), name)));
        List<ListedFunction> closest = Objects.requireNonNull(byDistance.get(Collections.min(byDistance.keySet())));
        if (closest.size() > 1) {
            throw new BadInputException(
                    binary.toString(),
                    "\"" + name + "\" fits " + closest.size()
                            + " functions; choose one by its whole name or with --id: "
                            + Choices.listed(
                                    closest.stream().map(FunctionChoice::label).toList()));
        }
        return closest.get(0);
    }

    public static String whyNotFound(PackedId id, Snapshot snapshot) {
        if (snapshot.binaries().isEmpty()) {
            return "the trace has no call of #" + id.function();
        }
        LoadedBinary binary = snapshot.binaries().get(0);
        return id.object() == 0 || binary.mayBeObject(id.object())
                ? "has no function #" + id.function() + "; its IDs run from 1 to "
                        + binary.program().table().functionCount()
                : "that ID is function #" + id.function() + " of library " + id.object()
                        + "; name that library after the binary, or list it under binaries with its objectId";
    }

    public static String noneNamed(@Nullable String name) {
        return "no instrumented function has \"" + name + "\" in its name";
    }

    private static int distance(FunctionName function, String wanted) {
        String name = function.orUnnamed();
        String symbol = function.symbol();
        if (name.equals(wanted) || wanted.equals(symbol)) {
            return 0;
        }
        if (name.startsWith(wanted + "(")) {
            return 1;
        }
        return symbol != null && Demangler.baseName(symbol).equals(wanted) ? 2 : 3;
    }

    private static String label(ListedFunction function) {
        OptionalInt id = function.described().function().instrumentation().id();
        return (id.isPresent() ? "#" + id.getAsInt() + " " : "")
                + ShortName.of(function.described().name().orUnnamed())
                + (function.binary().library() ? " in " + function.binary().name() : "");
    }
}
