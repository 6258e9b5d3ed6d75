package dev.sledlens.overlay;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.profile.SlowCall;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.text.Columns;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.CallsView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of {@code calls}. */
public final class CallsReport {
    private static final String INDENT = "  ";

    private final CallsView view;
    private final TerminalNames names;
    private final List<String> lines = new ArrayList<>();

    private CallsReport(CallsView view, TerminalNames names) {
        this.view = view;
        this.names = names;
    }

    /** What follows the function's own row. */
    public static List<String> of(CallsView view, TerminalNames names) {
        CallsReport report = new CallsReport(view, names);
        FunctionProfile figures = view.figures();
        report.addSection("Callers", report.table(figures.callers()));
        report.addSection("Callees", report.table(figures.callees()));
        report.addSection("Threads", threads(figures.threads()));
        report.addSection("Slowest calls", figures.slowest().stream().flatMap(report::slowCall));
        return report.lines;
    }

    private void addSection(String heading, Stream<String> rows) {
        List<String> indented = rows.map(row -> INDENT + row).toList();
        lines.addAll(List.of("", heading));
        lines.addAll(indented.isEmpty() ? List.of(INDENT + "none in this trace") : indented);
    }

    private Stream<String> table(List<RelatedCalls> related) {
        Columns table = new Columns("rrrlll");
        for (RelatedCalls calls : related) {
            CalledFunction function = view.function(calls.function());
            table.add(
                    Words.count(calls.calls(), "call"),
                    Words.duration(calls.totalSeconds()),
                    function.id() == null ? "" : "#" + function.id(),
                    names.name(function.functionName()),
                    names.place(function.file(), function.line()),
                    String.join(Words.DOT, Doubt.words(view.doubtsWith(calls))));
        }
        return table.lines();
    }

    private static Stream<String> threads(List<ThreadCalls> threads) {
        Columns table = new Columns("rrl");
        for (ThreadCalls calls : threads) {
            table.add(
                    Words.count(calls.calls(), "call"),
                    Words.duration(calls.totalSeconds()),
                    calls.thread() == ThreadCalls.OTHERS ? "other threads" : "thread " + calls.thread());
        }
        return table.lines();
    }

    private Stream<String> slowCall(SlowCall slow) {
        String stack = slow.stack().stream()
                .map(key -> names.name(view.function(key).functionName()))
                .collect(Collectors.joining(" → ", "", slow.stackFolded() ? ", with a deep recursion left out" : ""));
        return Stream.concat(
                Stream.of(CallsText.of(slow.call()), INDENT + Escapes.plain(stack)),
                table(slow.callees()).map(row -> INDENT + INDENT + row));
    }
}
