package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.FunctionSignature;
import dev.sledlens.source.SourceDefinition.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Finds compiled functions in a text that differs from the compiled one in unknown ways.
 *
 * <p>A function whose scopes and parameters fit one definition best is placed there. These are the anchors. {@link
 * AnchorGap} then places the functions between two anchors, where their distances leave no doubt.
 */
public final class FunctionFinder {
    /**
     * The functions that were compiled from one line.
     *
     * @param baseName the name that they go by where no symbol is known
     * @param symbols the linkage names of a few of them
     */
    public record CompiledLine(int line, String baseName, List<String> symbols) {}

    /** The lines whose definitions fit a compiled line best. */
    private record Candidates(int score, NavigableSet<Integer> lines, boolean canAnchor) {}

    private final SourceOutline outline;
    private final ParsedText text;
    private final Map<String, List<SourceDefinition>> macrosByArguments = new HashMap<>();

    /** The names in the compiled functions' parameters, which are therefore no aliases. */
    private final Set<String> compiledTypes = new HashSet<>();

    public FunctionFinder(SourceOutline outline) {
        this.outline = outline;
        text = outline.parsed();
        for (SourceDefinition definition : text.overlapping(0, text.text.lineCount())) {
            if (definition.kind == Kind.MACRO && !definition.discriminator.isEmpty()) {
                SourceDefinition.addTo(macrosByArguments, BaseNames.joinedArguments(definition), definition);
            }
        }
    }

    /** For each of these, which are in line order, its line in the text or -1. */
    public int[] find(List<CompiledLine> compiled) {
        List<List<FunctionSignature>> signatures =
                compiled.stream().map(FunctionFinder::signatures).toList();
        signatures.forEach(
                ofLine -> ofLine.forEach(signature -> compiledTypes.addAll(SignatureMatch.namesIn(signature))));
        List<Candidates> candidates = signatures.stream().map(this::candidates).toList();
        int[] found = anchors(candidates);
        List<AnchorGap.Unplaced> all = new ArrayList<>();
        for (int i = 0; i < found.length; i++) {
            CompiledLine function = compiled.get(i);
            NavigableSet<Integer> lines = candidates.get(i).lines();
            all.add(new AnchorGap.Unplaced(
                    function.line(), lines, line -> lines.contains(line) || mayBeOn(line, function, lines.isEmpty())));
        }
        AnchorGap.fillAll(all, found);
        return found;
    }

    /** Whether the signatures show that some functions of one name are no longer on their compiled lines. */
    boolean haveChangedPlaces(List<CompiledLine> compiled) {
        int[] anchors = anchors(compiled.stream()
                .map(FunctionFinder::signatures)
                .map(this::candidates)
                .toList());
        for (int i = 0; i < anchors.length; i++) {
            CompiledLine function = compiled.get(i);
            if (anchors[i] != NONE
                    && anchors[i] != function.line()
                    && outline.definitions(function.baseName()).contains(function.line())) {
                return true;
            }
        }
        return false;
    }

    private Candidates candidates(List<FunctionSignature> signatures) {
        int best = 0;
        NavigableSet<Integer> lines = new TreeSet<>();
        boolean canAnchor = false;
        for (SourceDefinition definition : definitionsNamedIn(signatures)) {
            int score = score(signatures, definition);
            if (score > best) {
                best = score;
                lines.clear();
                canAnchor = false;
            }
            if (score == best) {
                lines.add(text.line(definition));
                // A class does not show that it has an implicit member: a written one may have been deleted.
                canAnchor |= definition.kind != Kind.TYPE;
            }
        }
        return new Candidates(best, lines, canAnchor && lines.size() == 1);
    }

    /** Functions of the same name, classes that may have it as an implicit member, and macros that may have made it. */
    private List<SourceDefinition> definitionsNamedIn(List<FunctionSignature> signatures) {
        List<SourceDefinition> found = new ArrayList<>();
        for (FunctionSignature signature : signatures) {
            String name = signature.baseName();
            String scope = signature.scopes().isEmpty()
                    ? ""
                    : signature.scopes().get(signature.scopes().size() - 1);
            if (!BaseNames.isClosureType(scope)) {
                text.named(name).stream()
                        .filter(named -> BaseNames.isNamed(named, name))
                        .forEach(found::add);
            }
            text.named(scope).stream()
                    .filter(type -> mayHaveImplicit(type, signature))
                    .forEach(found::add);
            // TEST(A, B) defines the class A_B_Test, and CASE(a, b) the function a_b.
            found.addAll(
                    macrosByArguments.getOrDefault(scope.substring(0, Math.max(scope.lastIndexOf('_'), 0)), List.of()));
            found.addAll(macrosByArguments.getOrDefault(name, List.of()));
        }
        return found;
    }

    /** The compiler writes only constructors, destructors and assignments, and only those that the class lacks. */
    private boolean mayHaveImplicit(SourceDefinition type, FunctionSignature member) {
        if (type.kind != Kind.TYPE || !BaseNames.mayBeImplicit(member.baseName(), type.name)) {
            return false;
        }
        List<String> parameters = Objects.requireNonNullElse(member.parameters(), List.of());
        return (parameters.isEmpty()
                        || (parameters.size() == 1 && parameters.get(0).contains(type.name)))
                && Stream.concat(type.children.stream(), text.prototypes(member.baseName()).stream())
                        .filter(written -> written.parent == type && written.name.equals(member.baseName()))
                        .allMatch(written -> SignatureMatch.score(member, written) == SignatureMatch.MISMATCH);
    }

    /** A definition must fit all instances of its name. Its line may also have lambdas and implicit members. */
    private int score(List<FunctionSignature> signatures, SourceDefinition definition) {
        int best = SignatureMatch.MISMATCH;
        for (FunctionSignature signature : signatures) {
            boolean named = BaseNames.isNamed(definition, signature.baseName());
            if (named || definition.kind == Kind.TYPE || definition.kind == Kind.MACRO) {
                int score = SignatureMatch.score(signature, definition);
                if (named
                        && (score == SignatureMatch.MISMATCH
                                || SignatureMatch.takesOtherClass(signature, definition, this::isClass))) {
                    return SignatureMatch.MISMATCH;
                }
                best = Math.max(best, score);
            }
        }
        return best;
    }

    private boolean isClass(String name) {
        return compiledTypes.contains(name) || text.named(name).stream().anyMatch(type -> type.kind == Kind.TYPE);
    }

    /** A line that two functions claim goes to the one that fits it better, or to neither. */
    private static int[] anchors(List<Candidates> candidates) {
        Map<Integer, List<Integer>> claims = new HashMap<>();
        for (int i = 0; i < candidates.size(); i++) {
            for (int line : candidates.get(i).lines()) {
                claims.computeIfAbsent(line, unused -> new ArrayList<>(1)).add(i);
            }
        }
        int[] anchors = new int[candidates.size()];
        Arrays.fill(anchors, NONE);
        for (int i = 0; i < anchors.length; i++) {
            Candidates own = candidates.get(i);
            if (own.canAnchor()) {
                long asGood = claims.getOrDefault(own.lines().first(), List.of()).stream()
                        .filter(rival -> candidates.get(rival).score() >= own.score())
                        .count();
                anchors[i] = asGood == 1 ? own.lines().first() : NONE;
            }
        }
        return anchors;
    }

    /**
     * Whether a line has a definition that fits at all or, for a function whose name is written nowhere, a lambda, a
     * macro or a variable that could yield it.
     */
    private boolean mayBeOn(int line, CompiledLine function, boolean isUnwritten) {
        String name = function.baseName();
        List<SourceDefinition> definitions = text.definitionsOf(line, name);
        for (SourceDefinition definition : definitions) {
            if (definition.kind == Kind.TYPE || BaseNames.isNamed(definition, name)) {
                return score(signatures(function), definition) != SignatureMatch.MISMATCH;
            }
        }
        if (!isUnwritten) {
            return false;
        }
        if (definitions.isEmpty()) {
            return text.hasCode(line)
                    && (BaseNames.mayComeFromLine(name, text.text.line(line))
                            || (outline.name(line, name) != null && mayBeIn(text.around(line), function)));
        }
        SourceDefinition definition = definitions.get(0);
        return switch (definition.kind) {
            case LAMBDA, CLOSURE -> true;
            case MACRO ->
                signatures(function).stream().anyMatch(signature -> SignatureMatch.mayYield(definition, signature));
            default -> name.equals(text.macros.replacement(definition.name)) || BaseNames.isRustClosure(name);
        };
    }

    /** A macro in a function's body yields only what is local to that function. */
    private static boolean mayBeIn(SourceDefinition around, CompiledLine function) {
        if (around.isAnonymous()) {
            return mayBeIn(around.owner(), function);
        }
        return !around.holdsStatements()
                || signatures(function).stream()
                        .anyMatch(signature -> around.kind == Kind.MACRO
                                ? SignatureMatch.mayYield(around, signature)
                                        && BaseNames.mayBeAnonymous(signature.baseName())
                                : signature.scopes().contains(around.name));
    }

    private static List<FunctionSignature> signatures(CompiledLine function) {
        return function.symbols().isEmpty()
                ? List.of(new FunctionSignature(List.of(), function.baseName(), null, "", false))
                : function.symbols().stream().map(Demangler::signature).toList();
    }
}
