package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.probes.AttachCommand;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.ProbeMark;
import java.util.ArrayList;
import java.util.List;

/** The hover on a probe, for one binary. */
final class ProbeHover {
    private ProbeHover() {}

    static void write(Markdown page, ProbeMark mark) {
        Program program = mark.binary().program();
        List<ProbeSite> sites = mark.sites();
        ProbeSite first = sites.stream()
                .filter(site -> site.kind() == ProbeSite.Kind.PROBE)
                .findFirst()
                .orElse(sites.get(0));
        // SystemTap's arguments are operands, which differ from one copy to the next.
        boolean argumentsDiffer = sites.stream()
                .anyMatch(
                        site -> site.kind() == first.kind() && !site.arguments().equals(first.arguments()));
        page.freshness(mark.freshness());
        page.paragraph("**" + (first.flavor() == ProbeSite.Flavor.DTRACE ? "DTrace" : "SystemTap") + " probe** "
                + Markdown.name(mark.fullName()) + " in "
                + Escapes.code(mark.binary().name()) + Markdown.BREAK
                + "Provider " + Markdown.name(first.provider()) + DOT + "name " + Markdown.name(first.name())
                + (argumentsDiffer ? "" : Markdown.BREAK + "Arguments: " + arguments(first))
                + (first.semaphore() != 0 && program.isLinked()
                        ? Markdown.BREAK + "Semaphore: " + Escapes.code(Words.hex(first.semaphore()))
                        : ""));
        List<List<String>> rows = new ArrayList<>();
        for (ProbeSite site : sites.subList(0, Markdown.rowsOf(sites.size()))) {
            rows.add(List.of(
                            site.kind().jsonName(),
                            program.isLinked() ? Escapes.code(Words.hex(site.address())) : "not linked",
                            Escapes.codeInCell(
                                    Escapes.clipped(program.names().of(site).orUnnamed(), 100)),
                            arguments(site))
                    .subList(0, argumentsDiffer ? 4 : 3));
        }
        page.table(
                List.of("Site", "Address", "Function", "Arguments").subList(0, argumentsDiffer ? 4 : 3),
                rows,
                sites.size());
        String command = program.isLinked() ? AttachCommand.of(first, program.path()) : null;
        if (command != null) {
            page.paragraph("Attach with " + Escapes.code(command));
        }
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
