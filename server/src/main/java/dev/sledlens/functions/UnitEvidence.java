package dev.sledlens.functions;

import dev.sledlens.bytes.Lazy;
import dev.sledlens.compileflags.XRayFlags;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.Cause;
import dev.sledlens.model.CodeShape;
import dev.sledlens.program.FunctionCopy;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the other functions of a unit show of how it was compiled. It keeps a few, and reads their code when asked. */
final class UnitEvidence {
    private static final int SAMPLES = 12;

    /** With -g, LLVM also counts the notes on where variables are, so only a far smaller function proves anything. */
    private static final int SURELY_UNDER_DEFAULT = 20;

    private static final int LIKELY_UNDER_DEFAULT = 80;

    private final Function<FunctionCopy, @Nullable CodeShape> shapes;
    private final Cause cause;
    private final List<FunctionCopy> smallestChosen;
    private final List<FunctionCopy> largestLeftOut;
    private final Lazy<List<CodeShape>> chosen = new Lazy<>();
    private final Lazy<List<CodeShape>> leftOut = new Lazy<>();

    /** {@code own} are the unit's functions whose code the linker took from it. */
    UnitEvidence(
            List<FunctionCopy> own,
            boolean gcc,
            InstrumentedFunctions table,
            Function<FunctionCopy, @Nullable CodeShape> shapes) {
        this.shapes = shapes;
        List<FunctionCopy> bySize = new ArrayList<>(own);
        bySize.sort((first, second) -> Long.compare(first.size(), second.size()));
        List<FunctionCopy> with = new ArrayList<>();
        List<FunctionCopy> without = new ArrayList<>();
        for (FunctionCopy copy : bySize) {
            int function = table.tracedAt(copy.address());
            if (function < 0) {
                without.add(copy);
            } else if (with.size() < SAMPLES && !table.isAlwaysInstrumented(function)) {
                with.add(copy);
            }
        }
        Cause withoutSites = gcc ? Cause.GCC_UNIT_WITHOUT_SITES : Cause.UNIT_WITHOUT_SITES;
        cause = without.size() < own.size() ? Cause.PASSED_OVER : withoutSites;
        smallestChosen = with;
        largestLeftOut = List.copyOf(without.subList(Math.max(without.size() - SAMPLES, 0), without.size()));
    }

    Cause cause() {
        return cause;
    }

    boolean hasSites() {
        return cause == Cause.PASSED_OVER;
    }

    /** The instructions of a function that has sleds only because the threshold was lowered, if there is one. */
    OptionalInt loweredThreshold() {
        return chosen().stream()
                .filter(code -> !code.jumpsBack() && code.instructions() <= SURELY_UNDER_DEFAULT)
                .mapToInt(CodeShape::instructions)
                .min();
    }

    /** Whether a small function got sleds for its loop, which rules out -fxray-ignore-loops. */
    boolean countsLoops() {
        return chosen().stream().anyMatch(code -> code.hasLoop() && code.instructions() <= LIKELY_UNDER_DEFAULT);
    }

    long loopsLeftOut() {
        return leftOut().stream().filter(CodeShape::hasLoop).count();
    }

    /** Whether a function has no sleds that the default rules would have given some. */
    boolean hasEligibleLeftOut() {
        return leftOut().stream()
                .anyMatch(code -> code.hasLoop() || code.instructions() >= XRayFlags.DEFAULT_THRESHOLD);
    }

    private List<CodeShape> chosen() {
        return chosen.get(() -> shapesOf(smallestChosen));
    }

    private List<CodeShape> leftOut() {
        return leftOut.get(() -> shapesOf(largestLeftOut));
    }

    private List<CodeShape> shapesOf(List<FunctionCopy> copies) {
        return copies.stream()
                .flatMap(copy -> Stream.ofNullable(shapes.apply(copy)))
                .toList();
    }
}
