package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.bytes.Progress;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.overlay.Item.Copy;
import dev.sledlens.overlay.Item.Location;
import dev.sledlens.probes.AttachCommand;
import dev.sledlens.program.Bare;
import dev.sledlens.program.FunctionName;
import dev.sledlens.program.Instance;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.BinaryTrace;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.PackedId;
import dev.sledlens.workspace.ProbeMark;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** All that the lenses of a line stand for: what a click on one lists. */
final class Details {
    /** Each holder's place costs a unit, and nobody reads further in a list. */
    private static final int MAX_HOLDERS = 200;

    private final FileView view;
    private final Path file;
    private final Locations locations;

    /** {@code file} is the path by which the editor knows the view's file. */
    Details(FileView view, Path file, Locations locations) {
        this.view = view;
        this.file = file;
        this.locations = locations;
    }

    List<Item> of(int line, Progress progress) {
        List<Item> items = new ArrayList<>();
        for (FunctionMark mark : view.functions()) {
            if (mark.line() == line && Marks.isExplained(mark)) {
                List<Instance> instances = mark.sites().instances();
                mark.binary().program().sources().findSledLines(instances, progress);
                instances.forEach(instance -> items.add(instance(mark, instance)));
                List<Bare> bare = instances.isEmpty() ? mark.sites().bare() : Marks.bareInstances(mark);
                bare.forEach(function -> items.add(bare(mark, function, MAX_HOLDERS / bare.size())));
            }
        }
        for (ProbeMark mark : view.probes()) {
            if (mark.line() == line) {
                items.add(probe(mark));
            }
        }
        return items;
    }

    private Item instance(FunctionMark mark, Instance instance) {
        Program program = mark.binary().program();
        int function = instance.function();
        FunctionName name = program.names().of(instance);
        List<Item> sleds = new ArrayList<>();
        for (SledRow sled : SledRow.of(mark, instance)) {
            String line = sled.line() < 0 ? "no line" : "line " + (sled.line() + 1);
            sleds.add(new Item(
                    sled.kind().label(),
                    program.isLinked() ? Words.hex(sled.address()) + DOT + line : line,
                    sled.line() < 0 ? null : new Location(file, sled.line()),
                    program.isLinked() ? List.of(new Copy("address", Words.hex(sled.address()))) : List.of(),
                    List.of()));
        }
        BinaryTrace trace = view.snapshot().traceOf(mark.binary());
        return new Item(
                Lenses.id(program, function) + " " + name.orUnnamed(),
                new SledCounts(program, function).text()
                        + (trace == null ? "" : DOT + TraceText.summary(trace.calls(function)))
                        + binary(mark.binary()),
                new Location(file, mark.line()),
                copies(mark.binary(), function, name),
                sleds);
    }

    static List<Copy> copies(LoadedBinary binary, int function, FunctionName name) {
        Program program = binary.program();
        List<Copy> copies = new ArrayList<>();
        if (program.isLinked()) {
            int id = program.table().patchedId(function);
            Integer object = binary.objectId();
            copies.add(new Copy("ID", Integer.toString(id)));
            if (object != null && object != 0) {
                copies.add(new Copy("packed ID", Integer.toString(new PackedId(object, id).value())));
            }
            copies.add(new Copy("address", Words.hex(program.table().functionAddress(function))));
        }
        copies.addAll(linkageName(name));
        return copies;
    }

    private static List<Copy> linkageName(FunctionName name) {
        String symbol = name.symbol();
        return symbol == null ? List.of() : List.of(new Copy("linkage name", Escapes.plain(symbol)));
    }

    private Item bare(FunctionMark mark, Bare function, int maxHolders) {
        Program program = mark.binary().program();
        Reason reason = Reason.of(List.of(function), mark, view);
        List<Item> holders = new ArrayList<>();
        for (int i = 0; i < Math.min(reason.holders().length, maxHolders); i++) {
            long address = reason.holders()[i];
            int[] traced = program.table().functionsAt(address);
            holders.add(new Item(
                    "inlined into " + program.names().at(address).orUnnamed(),
                    FunctionHover.tracedAs(program, address),
                    traced.length == 0 ? null : locations.ofFunction(mark.binary(), traced[0]),
                    List.of(),
                    List.of()));
        }
        FunctionName name = program.names().of(function);
        return new Item(
                name.orUnnamed(),
                "no sleds" + DOT + reason.summary() + binary(mark.binary()),
                new Location(file, mark.line()),
                linkageName(name),
                holders);
    }

    private Item probe(ProbeMark mark) {
        Program program = mark.binary().program();
        Location location = new Location(file, mark.line());
        List<Item> sites = new ArrayList<>();
        for (ProbeSite site : mark.sites()) {
            String address = Words.hex(site.address());
            sites.add(new Item(
                    site.kind().jsonName() + " in " + program.names().of(site).orUnnamed(),
                    program.isLinked() ? address : "not linked",
                    location,
                    program.isLinked() ? List.of(new Copy("address", address)) : List.of(),
                    List.of()));
        }
        List<Copy> copies = new ArrayList<>(List.of(new Copy("name", Escapes.plain(mark.fullName()))));
        String command = program.isLinked() ? AttachCommand.of(mark.sites().get(0), program.path()) : null;
        if (command != null) {
            copies.add(new Copy("command to attach", command));
        }
        return new Item(
                "probe " + mark.fullName(), Lenses.siteCounts(mark) + binary(mark.binary()), location, copies, sites);
    }

    private String binary(LoadedBinary binary) {
        return view.snapshot().binaries().size() > 1 ? DOT + "in " + binary.name() : "";
    }
}
