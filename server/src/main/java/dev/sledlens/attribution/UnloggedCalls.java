package dev.sledlens.attribution;

import dev.sledlens.binary.NamedSymbol;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.builds.Build;
import dev.sledlens.bytes.Progress;
import dev.sledlens.machinecode.CodePaths;
import dev.sledlens.machinecode.CodeShapes;
import dev.sledlens.machinecode.CodeWalk;
import dev.sledlens.machinecode.HookCalls;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CodeShape;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import dev.sledlens.program.Program;
import dev.sledlens.stored.ForkedCode;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds in a build's machine code the calls that a log can lack without a sign. A set of functions holds symbols. */
public final class UnloggedCalls {
    private static final String MAIN = "main";
    private static final double DEFAULT_THRESHOLD_SECONDS = 5e-6;
    private static final List<String> FORK = List.of("fork", "_Fork", "forkpty");
    private static final List<String> END_WITHOUT_WRITING = List.of(
            "_exit", "_Exit", "quick_exit", "execl", "execle", "execlp", "execv", "execve", "execvp", "execvpe");
    private static final List<String> START_THREAD = List.of(
            "pthread_create",
            "thrd_create",
            "_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE");
    private static final List<String> JOIN_THREAD = List.of(
            "pthread_join", "pthread_timedjoin_np", "thrd_join", "_ZNSt6thread4joinEv", "_ZNSt3__16thread4joinEv");
    private static final List<String> DETACH_THREAD =
            List.of("pthread_detach", "thrd_detach", "_ZNSt6thread6detachEv", "_ZNSt3__16thread6detachEv");

    private static final Doubt LOST_CHILD = new Doubt(
            Doubt.Kind.INCOMPLETE,
            "the program forks, and a child that ends in _exit() or exec loses the calls in its buffer",
            "end the child with exit(), or use `sledlens record` on a program without threads, and no --buffered");
    static final Doubt LOST_THREAD = new Doubt(
            Doubt.Kind.INCOMPLETE,
            "the program may have started a thread that it does not join, and the log has none: a thread that is alive"
                    + " at exit loses the calls in its buffer",
            "use `sledlens record`, or join the thread");

    /** Finding the calls of a function takes a pass over all code. */
    private static final Map<Build, Map<List<String>, Set<Long>>> CALLS =
            Collections.synchronizedMap(new WeakHashMap<>());

    private final Build build;
    private final Program program;
    private final InstrumentedFunctions table;

    public UnloggedCalls(Build build) {
        this.build = build;
        program = build.program();
        table = program.table();
    }

    /** Null if the program has no child that could lose a traced call. */
    public @Nullable ForkedCode forkedCode() {
        if (!uses(FORK) || !uses(END_WITHOUT_WRITING)) {
            return null;
        }
        BitSet forkers = callersOf(FORK);
        List<Integer> functions = idsOf(program.files().orElse(() -> runByChildren(forkers), new BitSet()));
        boolean allTraced = forkers.stream().allMatch(symbol -> idOf(symbol) != 0);
        return forkers.isEmpty() || functions.isEmpty()
                ? null
                : new ForkedCode(allTraced ? idsOf(forkers) : List.of(), functions);
    }

    /** A child ends below the function that forks, or returns from it and goes on to one that ends it. */
    private BitSet runByChildren(BitSet forkers) {
        CodePaths paths = new CodePaths(program.binary(), symbols());
        BitSet run = new BitSet();
        BitSet whole = callersOf(END_WITHOUT_WRITING);
        forkers.stream().forEach(forker -> {
            BitSet below = paths.runBetween(forker, callsOf(FORK), callsOf(END_WITHOUT_WRITING));
            whole.set(forker, below == null);
            if (below != null) {
                run.or(below);
            }
        });
        run.or(reachedFrom(whole, symbol -> true));
        return run;
    }

    /** For a log whose records were buffered. Empty if the log shows that the program did not fork. */
    static Stream<PartialDoubt> inChildren(@Nullable ForkedCode code, Profile profile) {
        if (code == null
                || (!code.forkers().isEmpty() && code.forkers().stream().allMatch(id -> profile.calls(id) == null))) {
            return Stream.of();
        }
        return Stream.of(new PartialDoubt(LOST_CHILD, Set.copyOf(code.functions())::contains));
    }

    /** What the functions at the depth limit can call, whether or not the log shows that they do. */
    Stream<PartialDoubt> beyondDepthLimit(Profile profile, int object) {
        BitSet deep = symbolsOf(
                profile.functions().stream()
                        .filter(function -> function.stats().losses().contains(Loss.DEPTH_LIMIT)),
                object);
        if (deep.isEmpty()) {
            return Stream.of();
        }
        return doubtOn(reachedFrom(deep, symbol -> true), object, Loss.DEPTH_LIMIT);
    }

    /**
     * In a log without any call below the runtime's threshold: the functions that were surely called, and that have
     * neither a loop nor a call. They take that long only when they are interrupted.
     */
    Stream<PartialDoubt> belowThreshold(Profile profile, int object) {
        if (profile.functions().stream()
                .map(FunctionProfile::stats)
                .anyMatch(calls -> calls.count() > 0 && calls.min() < DEFAULT_THRESHOLD_SECONDS)) {
            return Stream.of();
        }
        BitSet quick = program.files().orElse(() -> straightAmongCalled(calledAndMain(profile, object)), new BitSet());
        return doubtOn(quick, object, Loss.LIKELY_THRESHOLD);
    }

    /** Whether code that ran leaves a thread running, and the log has no thread but the first. */
    boolean lacksUnjoinedThread(Profile profile) {
        List<String> leaving = uses(JOIN_THREAD) || uses(DETACH_THREAD) ? DETACH_THREAD : START_THREAD;
        if (profile.threads().stream().anyMatch(thread -> thread.thread() != thread.process()) || !uses(leaving)) {
            return false;
        }
        return reachedFrom(calledAndMain(profile, 0), symbol -> idOf(symbol) == 0)
                .intersects(callersOf(leaving));
    }

    private BitSet calledAndMain(Profile profile, int object) {
        BitSet called = symbolsOf(profile.functions().stream(), object);
        program
                .files()
                .orElse(() -> program.binary().symbolFinder().all(List.of(MAIN)), List.<NamedSymbol>of())
                .stream()
                .filter(symbol -> symbol.name().equals(MAIN))
                .forEach(main -> addSymbolAt(main.address(), called));
        return called;
    }

    private Stream<PartialDoubt> doubtOn(BitSet functions, int object, Loss loss) {
        Set<Integer> ids = idsOf(functions).stream()
                .map(id -> new PackedId(object, id).value())
                .collect(Collectors.toSet());
        return ids.isEmpty() ? Stream.of() : Stream.of(new PartialDoubt(TraceFile.doubtOf(loss), ids::contains));
    }

    private BitSet straightAmongCalled(BitSet ran) {
        BitSet called = new CodeWalk(program.binary(), symbols()).surelyCalledBy(ran);
        called.or(ran);
        CodeShapes shapes = new CodeShapes(program.binary());
        BitSet straight = new BitSet();
        called.stream().forEach(symbol -> {
            CodeShape shape = shapes.of(symbols().address(symbol), symbols().size(symbol));
            straight.set(symbol, shape != null && !shape.jumpsBack() && !shape.makesCalls());
        });
        return straight;
    }

    private SymbolTable symbols() {
        return program.files().symbols();
    }

    private boolean uses(List<String> names) {
        return program.files().orElse(() -> HookCalls.mayCall(program.binary(), names), false);
    }

    private BitSet callersOf(List<String> names) {
        BitSet callers = new BitSet();
        callsOf(names).forEach(call -> addSymbolAt(call, callers));
        return callers;
    }

    private Set<Long> callsOf(List<String> names) {
        return CALLS.computeIfAbsent(build, unused -> new ConcurrentHashMap<>())
                .computeIfAbsent(names, unused -> program.files().orElse(() -> findCalls(names), Set.<Long>of()));
    }

    private Set<Long> findCalls(List<String> names) {
        HookCalls calls = HookCalls.find(program.binary(), program.binary(), names, Progress.NONE);
        return IntStream.range(0, calls.count()).mapToObj(calls::address).collect(Collectors.toSet());
    }

    private BitSet reachedFrom(BitSet first, IntPredicate mayEnter) {
        return program.files()
                .orElse(() -> new CodeWalk(program.binary(), symbols()).reachedFrom(first, mayEnter), first);
    }

    private BitSet symbolsOf(Stream<FunctionProfile> functions, int object) {
        BitSet symbols = new BitSet();
        functions
                .map(function -> PackedId.of(function.id()))
                .filter(id -> id.object() == object)
                .mapToInt(id -> table.functionWithId(id.function()))
                .filter(function -> function >= 0)
                .forEach(function -> addSymbolAt(table.functionAddress(function), symbols));
        return symbols;
    }

    private void addSymbolAt(long address, BitSet symbols) {
        int symbol = symbols().containing(address);
        if (symbol >= 0) {
            symbols.set(symbol);
        }
    }

    private List<Integer> idsOf(BitSet symbols) {
        return symbols.stream().map(this::idOf).filter(id -> id != 0).boxed().toList();
    }

    /** 0 for a function without sleds. */
    private int idOf(int symbol) {
        int function = table.tracedAt(symbols().address(symbol));
        return function < 0 ? 0 : table.id(function);
    }
}
