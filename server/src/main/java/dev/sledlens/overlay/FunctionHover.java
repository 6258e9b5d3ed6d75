package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.DescribedFunction;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.SiteLine;
import dev.sledlens.source.Language;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.AbsenceDetail;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.PlacedFunctions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hover on a function's name, for one binary. */
final class FunctionHover {
    private final Markdown page;
    private final HoverView.Part part;
    private final PlacedFunctions placed;
    private final Language language;
    private final MechanismWording wording;

    FunctionHover(Markdown page, HoverView.Part part, Language language) {
        this.page = page;
        this.part = part;
        this.placed = part.placed();
        this.language = language;
        wording = MechanismWording.of(placed.compiled().mechanism());
    }

    void write() {
        page.freshness(placed.freshness());
        if (part.absence() != null) {
            explain(part.absence());
        } else {
            describeAll();
        }
        if (part.attach() != null) {
            AttachHover.write(page, part.attach(), placed);
        }
    }

    private void describeAll() {
        int count = placed.compiled().instrumented().size();
        if (count > 1) {
            page.paragraph("**" + count + " functions** with " + wording.site() + "s were compiled from this line.");
            // They share one distribution, which would be out of sight below their tables.
            addCost();
        }
        part.instrumented().forEach(this::describe);
        if (count > part.instrumented().size()) {
            page.more(count - part.instrumented().size());
        }
        int without = placed.toExplain().size();
        if (without > 0) {
            page.paragraph(count + " of " + (count + without) + " instances have " + wording.site() + "s. The rest: "
                    + Reason.of(placed, language).summary() + ".");
        }
        if (count == 1) {
            addCost();
        }
    }

    private void addCost() {
        if (placed.cost() != null) {
            TraceText.addToHover(page, placed.cost());
            if (placed.cost().tooShortToTime()) {
                page.paragraph(AdviceText.forHover(placed.isWorthExcluding() && language != Language.RUST));
            }
        }
    }

    private void describe(HoverView.IdDetail detail) {
        DescribedFunction described = detail.described();
        Present present = described.function().instrumentation();
        String at =
                placed.binary().linked() ? " at " + address(described.function().address()) : "";
        page.paragraph("**" + wording.label(present) + "**" + at + " " + binary() + wording.flags(present)
                + Markdown.BREAK + Markdown.name(described.name().orUnnamed()));
        List<String> notes = wording.notes(detail, placed);
        if (!notes.isEmpty()) {
            page.paragraph(String.join(Markdown.BREAK, notes));
        }
        List<List<String>> rows = new ArrayList<>();
        for (SiteLine site :
                described.sites().subList(0, Markdown.rowsOf(described.sites().size()))) {
            int line = placed.lineOf(site);
            rows.add(
                    List.of(site.kind().label(), address(site.address()), line < 0 ? "–" : Integer.toString(line + 1)));
        }
        String heading =
                Character.toUpperCase(wording.site().charAt(0)) + wording.site().substring(1);
        page.table(List.of(heading, "Address", "Line"), rows, described.sites().size());
        // The linkage name can run to many lines, so it comes after the sites.
        String symbol = mangled(described.name());
        if (symbol != null && part.attach() == null) {
            page.paragraph("Linkage name: " + Markdown.name(symbol));
        }
    }

    private void explain(AbsenceDetail absence) {
        Reason reason = Reason.of(absence.absent(), placed, language);
        String symbol = mangled(absence.name());
        int others = placed.toExplain().size() - 1;
        page.paragraph("**" + wording.name() + ": " + wording.noSites() + "**" + DOT + reason.summary() + DOT + binary()
                + Markdown.BREAK + Markdown.name(absence.name().orUnnamed())
                + (symbol == null ? "" : Markdown.BREAK + Markdown.name(symbol))
                + (others > 0 ? Markdown.BREAK + "and " + others + " more from this line" : ""));
        page.paragraph(reason.advice());
        if (part.attach() == null) {
            listHolders(absence);
        }
    }

    private void listHolders(AbsenceDetail absence) {
        List<List<String>> rows = absence.holders().stream()
                .map(holder -> List.of(
                        Escapes.codeInCell(Escapes.clipped(holder.name().forLabel(), 100)), tracedAs(holder, wording)))
                .toList();
        int holders = absence.absent().inlinedInto().size();
        if (!rows.isEmpty()) {
            page.table(List.of("Inlined into", "Traced"), rows, part.hasLens() ? holders : rows.size());
        }
        if (!part.hasLens() && holders > rows.size()) {
            page.paragraph("… and " + (holders - rows.size()) + " more.");
        }
    }

    static String tracedAs(AbsenceDetail.Holder holder, MechanismWording wording) {
        return holder.traced() == null ? wording.noSites() : wording.label(holder.traced());
    }

    private static @Nullable String mangled(FunctionName name) {
        String symbol = name.symbol();
        return symbol == null || symbol.equals(name.demangled()) ? null : symbol;
    }

    private String address(long address) {
        return placed.binary().linked() ? Escapes.code(Words.hex(address)) : "–";
    }

    private String binary() {
        return "in " + Escapes.code(placed.binary().name());
    }
}
