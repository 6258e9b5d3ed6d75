package dev.sledlens.overlay;

import dev.sledlens.model.SiteKind;
import dev.sledlens.program.Instance;
import dev.sledlens.program.Program;
import dev.sledlens.workspace.FunctionMark;
import java.util.ArrayList;
import java.util.List;

/** A sled, with its line in the present text: from 0, or -1 if that is not known. */
record SledRow(SiteKind kind, long address, int line) {
    static List<SledRow> of(FunctionMark mark, Instance instance) {
        Program program = mark.binary().program();
        int[] sleds = program.sleds(instance.function());
        int[] lines = program.sources().sledLines(instance);
        List<SledRow> rows = new ArrayList<>();
        for (int i = 0; i < sleds.length; i++) {
            SiteKind kind = program.table().kind(sleds[i]);
            int line =
                    kind.isEntry() ? mark.line() : lines[i] > 0 ? mark.lineNow().applyAsInt(lines[i]) : -1;
            rows.add(new SledRow(kind, program.table().address(sleds[i]), line));
        }
        return rows;
    }
}
