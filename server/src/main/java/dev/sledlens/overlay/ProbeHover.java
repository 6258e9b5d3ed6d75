package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.PlacedProbe;
import dev.sledlens.view.ProbeDetail;
import java.util.ArrayList;
import java.util.List;

/** The hover on a probe, for one binary. */
final class ProbeHover {
    private ProbeHover() {}

    static void write(Markdown page, ProbeDetail probe) {
        PlacedProbe placed = probe.placed();
        boolean linked = placed.binary().linked();
        List<ProbeSite> sites = placed.sites();
        ProbeSite first = sites.stream()
                .filter(site -> site.kind() == ProbeSite.Kind.PROBE)
                .findFirst()
                .orElse(sites.get(0));
        // SystemTap's arguments are operands, which differ from one copy to the next.
        boolean argumentsDiffer = sites.stream()
                .anyMatch(
                        site -> site.kind() == first.kind() && !site.arguments().equals(first.arguments()));
        page.freshness(placed.freshness());
        String binary = " in " + Escapes.code(placed.binary().name());
        page.paragraph(
                first.isTracepoint()
                        ? "**Tracepoint** " + Markdown.name(placed.fullName()) + binary
                        : "**" + (first.flavor() == ProbeSite.Flavor.DTRACE ? "DTrace" : "SystemTap") + " probe** "
                                + Markdown.name(placed.fullName()) + binary + Markdown.BREAK
                                + "Provider " + Markdown.name(first.provider()) + DOT + "name "
                                + Markdown.name(first.name())
                                + (argumentsDiffer ? "" : Markdown.BREAK + "Arguments: " + arguments(first))
                                + (first.semaphore() != 0 && linked
                                        ? Markdown.BREAK + "Semaphore: " + Escapes.code(Words.hex(first.semaphore()))
                                        : ""));
        List<List<String>> rows = new ArrayList<>();
        for (ProbeSite site : sites.subList(0, Markdown.rowsOf(sites.size()))) {
            rows.add(List.of(
                            site.kind().jsonName(),
                            linked ? Escapes.code(Words.hex(site.address())) : "not linked",
                            Escapes.codeInCell(Escapes.clipped(
                                    probe.functions().get(rows.size()).orUnnamed(), 100)),
                            arguments(site))
                    .subList(0, argumentsDiffer ? 4 : 3));
        }
        page.table(
                List.of("Site", "Address", "Function", "Arguments").subList(0, argumentsDiffer ? 4 : 3),
                rows,
                sites.size());
        page.commands("Attach with", probe.attachCommands());
    }

    private static String arguments(ProbeSite site) {
        return site.arguments().isEmpty()
                ? "none"
                : String.join(
                        ", ",
                        site.arguments().stream()
                                .map(argument -> Escapes.codeInCell(Escapes.clipped(argument, 100)))
                                .toList());
    }
}
