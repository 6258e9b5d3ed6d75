package dev.sledlens.program;

import dev.sledlens.dwarf.InlinedCall;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line that fires or tests a probe. For a macro's probe that is the innermost line of its site. A tracepoint's site
 * lies in a few inlined functions of the kernel's headers, and belongs to the line that calls them.
 *
 * @param site with the kind that the line shows it to have
 */
public record FiringLine(ProbeSite site, SourceLine line) {
    private static final List<String> STATIC_BRANCHES = List.of("arch_static_branch", "static_key_");

    public static @Nullable FiringLine of(ProbeSite site, Program program) {
        for (LinkedUnit unit : program.debug().unitsAt(site.address())) {
            List<FiringLine> lines = in(unit, site, program);
            if (!lines.isEmpty()) {
                return lines.get(0);
            }
        }
        return null;
    }

    public static @Nullable SourceLine lineOf(ProbeSite site, Program program) {
        FiringLine firing = of(site, program);
        return firing == null ? null : firing.line();
    }

    /** One for each of a unit's functions that the linker folded into the site's code. */
    public static List<FiringLine> in(LinkedUnit unit, ProbeSite site, Program program) {
        long address = unit.addresses.toDwarf(site.address());
        List<FiringLine> lines = new ArrayList<>();
        if (site.isTracepoint()) {
            DecodedUnit decoded = program.debug().decoded(unit);
            lines.addAll(program.files().orElse(() -> callOfTracepoint(site, decoded.code, address), List.of()));
        }
        if (lines.isEmpty()) {
            for (SourceLine line : program.debug().lines(unit).placesAt(address)) {
                lines.add(new FiringLine(site, line));
            }
        }
        return lines;
    }

    /** None if the site is not in inlined code. */
    private static List<FiringLine> callOfTracepoint(ProbeSite site, @Nullable UnitCode code, long address) {
        int holder = code == null ? -1 : code.functionHolding(address);
        if (code == null || holder < 0) {
            return List.of();
        }
        NameReader names = new NameReader();
        List<InlinedCall> stack = code.locator().inlineStack(holder, address);
        SourceLine line = null;
        boolean fires = fires(names.name(code.functions().get(holder)), site);
        for (int depth = stack.size() - 1; depth >= 0; depth--) {
            Subprogram callee = stack.get(depth).callee();
            String name = callee == null ? "" : names.name(callee);
            boolean tests = name.equals("trace_" + site.name() + "_enabled");
            if (!tests && !fires(name, site) && STATIC_BRANCHES.stream().noneMatch(name::startsWith)) {
                break;
            }
            line = stack.get(depth).calledAt();
            if (tests || fires(name, site)) {
                fires = !tests;
                break;
            }
        }
        return line == null
                ? List.of()
                : List.of(new FiringLine(fires ? site : site.withKind(ProbeSite.Kind.IS_ENABLED), line));
    }

    /** Until Linux 6.12 each tracepoint has a second function, for code that runs while RCU is idle. */
    private static boolean fires(String function, ProbeSite site) {
        String usual = "trace_" + site.name();
        return function.equals(usual) || function.equals(usual + "_rcuidle");
    }
}
