package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.program.Bare;
import dev.sledlens.program.FunctionName;
import dev.sledlens.program.Instance;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.BinaryTrace;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hover on a function's name, for one binary. */
final class FunctionHover {
    private static final int MAX_INSTANCES = 3;
    private static final int MAX_HOLDERS = 5;

    private final Markdown page;
    private final FunctionMark mark;
    private final FileView view;
    private final Program program;

    FunctionHover(Markdown page, FunctionMark mark, FileView view) {
        this.page = page;
        this.mark = mark;
        this.view = view;
        this.program = mark.binary().program();
    }

    void write() {
        page.freshness(mark.freshness());
        List<Instance> instances = mark.sites().instances();
        if (instances.isEmpty()) {
            List<Bare> bare = mark.sites().bare();
            Reason reason = Reason.of(bare, mark, view);
            page.paragraph("**XRay: no sleds**" + DOT + reason.summary() + DOT + binary() + Markdown.BREAK
                    + names(program.names().of(Reason.subject(bare)))
                    + (bare.size() > 1 ? Markdown.BREAK + "and " + (bare.size() - 1) + " more from this line" : ""));
            explain(reason);
            return;
        }
        List<Bare> without = Marks.bareInstances(mark);
        if (instances.size() > 1) {
            page.paragraph("**" + instances.size() + " functions** with sleds were compiled from this line.");
            // They share one distribution, which would be out of sight below their tables.
            addTrace();
        }
        instances.stream().limit(MAX_INSTANCES).forEach(this::describe);
        if (instances.size() > MAX_INSTANCES) {
            page.more(instances.size() - MAX_INSTANCES);
        }
        if (!without.isEmpty()) {
            page.paragraph(instances.size() + " of " + (instances.size() + without.size())
                    + " instances have sleds. The rest: "
                    + Reason.of(without, mark, view).summary() + ".");
        }
        if (instances.size() == 1) {
            addTrace();
        }
    }

    private void addTrace() {
        BinaryTrace trace = view.snapshot().traceOf(mark.binary());
        if (trace != null) {
            TraceText.addToHover(page, trace.calls(Marks.functions(mark)), trace.age());
        }
    }

    private void describe(Instance instance) {
        int function = instance.function();
        FunctionName name = program.names().of(instance);
        String always = "always-instrument: " + (new SledCounts(program, function).allAlways() ? "yes" : "no");
        String address = program.isLinked() ? " at " + address(program.table().functionAddress(function)) : "";
        page.paragraph("**XRay " + Lenses.id(program, function) + "**" + address + " " + binary() + DOT + always
                + Markdown.BREAK + Markdown.name(name.orUnnamed()));
        List<String> notes =
                IdNotes.of(mark.binary(), view.snapshot().traceOf(mark.binary()), function, name.orUnnamed());
        if (!notes.isEmpty()) {
            page.paragraph(String.join(Markdown.BREAK, notes));
        }
        List<SledRow> sleds = SledRow.of(mark, instance);
        List<List<String>> rows = new ArrayList<>();
        for (SledRow sled : sleds.subList(0, Markdown.rowsOf(sleds.size()))) {
            rows.add(List.of(
                    sled.kind().label(),
                    address(sled.address()),
                    sled.line() < 0 ? "–" : Integer.toString(sled.line() + 1)));
        }
        page.table(List.of("Sled", "Address", "Line"), rows, sleds.size());
        // It can run to many lines, so it comes after the sleds.
        String symbol = mangled(name);
        if (symbol != null) {
            page.paragraph("Linkage name: " + Markdown.name(symbol));
        }
    }

    private void explain(Reason reason) {
        page.paragraph(reason.advice());
        long[] holders = reason.holders();
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < Math.min(holders.length, MAX_HOLDERS); i++) {
            String name = program.names().at(holders[i]).orUnnamed();
            rows.add(List.of(Escapes.codeInCell(Escapes.clipped(name, 100)), tracedAs(program, holders[i])));
        }
        boolean clickable = Marks.hasLens(mark, view);
        if (!rows.isEmpty()) {
            page.table(List.of("Inlined into", "Traced"), rows, clickable ? holders.length : rows.size());
        }
        if (!clickable && holders.length > rows.size()) {
            page.paragraph("… and " + (holders.length - rows.size()) + " more.");
        }
    }

    static String tracedAs(Program program, long address) {
        int[] functions = program.table().functionsAt(address);
        return functions.length == 0 ? "no sleds" : "XRay " + Lenses.id(program, functions[0]);
    }

    private static String names(FunctionName name) {
        String symbol = mangled(name);
        return Markdown.name(name.orUnnamed()) + (symbol == null ? "" : Markdown.BREAK + Markdown.name(symbol));
    }

    private static @Nullable String mangled(FunctionName name) {
        String symbol = name.symbol();
        return symbol == null || symbol.equals(name.demangled()) ? null : symbol;
    }

    private String address(long address) {
        return program.isLinked() ? Escapes.code(Words.hex(address)) : "–";
    }

    private String binary() {
        return "in " + Escapes.code(mark.binary().name());
    }
}
