package dev.sledlens.overlay;

import dev.sledlens.model.Doubt;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.SourceLine;
import dev.sledlens.profile.CallStats;
import dev.sledlens.text.Columns;
import dev.sledlens.text.Words;
import dev.sledlens.view.Cost;
import dev.sledlens.view.ListedFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of {@code list} for a reader at a terminal: in columns, under a line of headings. */
public final class ListTable {
    private final TerminalNames names;
    private final boolean withTrace;
    private final boolean severalBinaries;
    private final Columns columns;

    public ListTable(TerminalNames names, boolean withTrace, boolean severalBinaries) {
        this.names = names;
        this.withTrace = withTrace;
        this.severalBinaries = severalBinaries;
        columns = new Columns(withTrace ? "rrrrrrrrlll" : "rlll");
        if (withTrace) {
            columns.add("ID", "calls", "median", "p99", "max", "total", "self", "share", "function", "source");
        } else {
            columns.add("ID", "function", "sites", "source");
        }
    }

    public void add(ListedFunction row) {
        Present present = row.described().function().instrumentation();
        MechanismWording wording = MechanismWording.of(present.mechanism());
        SourceLine declaredAt = row.described().function().declaredAt();
        String id = row.binary().linked() ? wording.id(present) : "not linked";
        String name = names.name(row.described().name());
        String source = names.place(row.file(), declaredAt == null ? 0 : declaredAt.line())
                + (severalBinaries ? " in " + row.binary().name() : "");
        if (!withTrace) {
            columns.add(id, name, wording.counts(List.of(present)), source);
            return;
        }
        Cost cost = row.cost();
        List<String> cells = new ArrayList<>(List.of(id));
        cells.addAll(figures(cost));
        cells.addAll(List.of(name, source, cost == null ? "" : String.join(Words.DOT, Doubt.words(cost.doubts()))));
        columns.add(cells.toArray(String[]::new));
    }

    /** The first is that of the headings. */
    public Stream<String> lines() {
        return columns.lines();
    }

    private static List<String> figures(@Nullable Cost cost) {
        CallStats calls = cost == null ? null : cost.calls();
        if (cost == null || calls == null) {
            return List.of(cost == null ? "–" : "0", "–", "–", "–", "–", "–", "–");
        }
        boolean timed = calls.count() > 0;
        return List.of(
                Long.toString(calls.count()),
                timed ? Words.duration(calls.median()) : "–",
                timed ? Words.duration(calls.p99()) : "–",
                timed ? Words.duration(calls.max()) : "–",
                Words.duration(calls.total()),
                Words.duration(calls.self()),
                Words.percent(cost.selfShare()));
    }
}
