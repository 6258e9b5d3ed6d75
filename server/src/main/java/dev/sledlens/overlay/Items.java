package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SiteLine;
import dev.sledlens.overlay.Item.Copy;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.AbsenceDetail;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.Cost;
import dev.sledlens.view.FoundFunction;
import dev.sledlens.view.LineView;
import dev.sledlens.view.Location;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import dev.sledlens.view.ProbeDetail;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The rows of lists to pick from. */
public final class Items {
    private Items() {}

    /** What a click on a lens lists. */
    public static List<Item> of(LineView line) {
        List<Item> items = new ArrayList<>();
        for (LineView.Part part : line.functions()) {
            part.instrumented().forEach(instance -> items.add(instrumented(instance, part.placed(), line)));
            part.uninstrumented().forEach(absence -> items.add(uninstrumented(absence, part.placed(), line)));
        }
        line.probes().forEach(probe -> items.add(probe(probe, line)));
        return items;
    }

    /** A traced function with its cost. */
    public static Item of(FoundFunction found, boolean severalBinaries) {
        Cost cost = Objects.requireNonNull(found.cost());
        return new Item(
                label(found.function().instrumentation(), found.name()),
                TraceText.summary(cost)
                        + Lenses.ending(found.binary(), severalBinaries, false)
                        + Doubt.ending(cost.doubts()),
                found.location(),
                copies(found.binary(), found.function(), found.name()),
                List.of());
    }

    private static Item instrumented(LineView.Instance instance, PlacedFunctions placed, LineView view) {
        DescribedFunction described = instance.described();
        boolean linked = placed.binary().linked();
        List<Item> sites = new ArrayList<>();
        for (SiteLine site : described.sites()) {
            int line = placed.lineOf(site);
            sites.add(new Item(
                    site.kind().label(),
                    (linked ? Words.hex(site.address()) + DOT : "") + (line < 0 ? "no line" : "line " + (line + 1)),
                    line < 0 ? null : new Location(view.location().file(), line),
                    address(placed.binary(), site.address()),
                    List.of()));
        }
        Present present = described.function().instrumentation();
        return new Item(
                label(present, described.name()),
                MechanismWording.of(present.mechanism()).counts(List.of(present))
                        + (instance.cost() == null ? "" : DOT + TraceText.withDoubts(instance.cost()))
                        + binary(placed.binary(), view),
                view.location(),
                copies(placed.binary(), described.function(), described.name()),
                sites);
    }

    private static Item uninstrumented(AbsenceDetail absence, PlacedFunctions placed, LineView view) {
        MechanismWording wording = MechanismWording.of(absence.absent().mechanism());
        return new Item(
                absence.name().forLabel(),
                wording.noSites()
                        + DOT
                        + Reason.of(absence.absent(), placed, view.language()).summary()
                        + binary(placed.binary(), view),
                view.location(),
                linkageName(absence.name()),
                absence.holders().stream()
                        .map(holder -> new Item(
                                "inlined into " + holder.name().forLabel(),
                                FunctionHover.tracedAs(holder, wording),
                                holder.location(),
                                List.of(),
                                List.of()))
                        .toList());
    }

    private static Item probe(ProbeDetail probe, LineView view) {
        PlacedProbe placed = probe.placed();
        List<Item> sites = new ArrayList<>();
        for (ProbeSite site : placed.sites()) {
            sites.add(new Item(
                    site.kind().jsonName() + " in "
                            + probe.functions().get(sites.size()).forLabel(),
                    placed.binary().linked() ? Words.hex(site.address()) : "not linked",
                    view.location(),
                    address(placed.binary(), site.address()),
                    List.of()));
        }
        List<Copy> copies = new ArrayList<>(List.of(new Copy("name", Escapes.plain(placed.fullName()))));
        probe.attachCommands().stream().limit(1).forEach(command -> copies.add(new Copy("command to attach", command)));
        return new Item(
                Lenses.noun(placed.sites().get(0)) + " " + placed.fullName(),
                Lenses.siteCounts(placed) + binary(placed.binary(), view),
                view.location(),
                copies,
                sites);
    }

    private static String label(Present function, FunctionName name) {
        return (MechanismWording.of(function.mechanism()).id(function) + " " + name.forLabel()).stripLeading();
    }

    private static List<Copy> copies(BinaryInfo binary, CompiledFunction<Present> function, FunctionName name) {
        List<Copy> copies = new ArrayList<>();
        function.instrumentation().id().ifPresent(id -> {
            Integer object = binary.objectId();
            copies.add(new Copy("ID", Integer.toString(id)));
            if (object != null && object != 0) {
                copies.add(new Copy("packed ID", Integer.toString(new PackedId(object, id).value())));
            }
        });
        copies.addAll(address(binary, function.address()));
        copies.addAll(linkageName(name));
        return copies;
    }

    private static List<Copy> address(BinaryInfo binary, long address) {
        return binary.linked() ? List.of(new Copy("address", Words.hex(address))) : List.of();
    }

    private static List<Copy> linkageName(FunctionName name) {
        String symbol = name.symbol();
        return symbol == null ? List.of() : List.of(new Copy("linkage name", Escapes.plain(symbol)));
    }

    private static String binary(BinaryInfo binary, LineView view) {
        return Lenses.ending(binary, view.severalBinaries(), false);
    }
}
