package dev.sledlens.functions;

import dev.sledlens.compileflags.XRayFlags;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.List;

/** Tells from the names of the functions with sleds whether -fxray-function-groups chose them. */
final class FunctionGroups {
    private static final int MAX_GROUPS = 64;
    private static final int SAMPLES = 32;
    private static final double MAX_CHANCE = 1e-3;

    private int groups = 1;
    private int selected;

    FunctionGroups(OpenBinary files, InstrumentedFunctions table) {
        List<String> names = new ArrayList<>();
        for (int function = 0; function < table.functionCount(); function += table.functionCount() / SAMPLES + 1) {
            List<String> symbols = files.symbolsAt(table.functionAddress(function), 2);
            // An attribute overrides the group, and of aliases it is unknown which clang went by.
            if (symbols.size() == 1 && !table.isAlwaysInstrumented(function)) {
                names.add(LinkageNames.withoutSuffix(symbols.get(0)));
            }
        }
        for (int count = 2; count <= MAX_GROUPS && !names.isEmpty(); count++) {
            int candidate = count;
            int group = XRayFlags.groupOf(names.get(0), count);
            if (Math.pow(count, 1.0 - names.size()) < MAX_CHANCE
                    && names.stream().allMatch(name -> XRayFlags.groupOf(name, candidate) == group)) {
                groups = count;
                selected = group;
            }
        }
    }

    boolean leavesOut(String linkageName) {
        return XRayFlags.groupOf(linkageName, groups) != selected;
    }
}
