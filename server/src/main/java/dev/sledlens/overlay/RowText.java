package dev.sledlens.overlay;

import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.SourceLine;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.ListedFunction;
import dev.sledlens.view.ListedProbe;
import dev.sledlens.view.ListedSite;
import java.util.List;

/** The text rows of {@code list}, {@code probes} and {@code sites}. */
public final class RowText {
    private RowText() {}

    public static String of(ListedFunction row, boolean severalBinaries, TerminalNames names) {
        Present present = row.described().function().instrumentation();
        MechanismWording wording = MechanismWording.of(present.mechanism());
        SourceLine place = row.described().function().declaredAt();
        String figures = row.cost() != null ? TraceText.withDoubts(row.cost()) : wording.counts(List.of(present));
        return Escapes.plain(
                (present.symbol() != null ? wording.name() : row.binary().linked() ? wording.id(present) : "not linked")
                        + "  " + names.name(row.described().name())
                        + (figures.isEmpty() ? "" : "  " + figures)
                        + "  " + names.place(row.file(), place == null ? null : place.line())
                        + (severalBinaries ? "  in " + row.binary().name() : ""));
    }

    public static String[] cells(ListedProbe row, TerminalNames names) {
        return new String[] {
            row.site().fullName(),
            row.site().kind().jsonName(),
            row.binary().linked() ? Words.hex(row.site().address()) : "not linked",
            names.name(row.function()),
            names.place(row.file(), row.line())
        };
    }

    public static String[] cells(ListedSite row, TerminalNames names) {
        String name = names.name(row.function());
        String function = row.function().symbol() == null ? "in no function" : name;
        return new String[] {
            row.mechanism(),
            row.kind(),
            row.binary().linked() ? Words.hex(row.address()) : "not linked",
            row.probe() == null ? function : row.probe() + " in " + name,
            names.place(row.file(), row.line())
        };
    }
}
