package dev.sledlens.intellij;

import dev.sledlens.intellij.Ide.Choice;
import dev.sledlens.intellij.Protocol.Entry;
import dev.sledlens.intellij.Protocol.Place;
import java.util.ArrayList;
import java.util.List;

/** Pick lists of the server's entries: functions, their sleds, probes and their sites. */
final class PickLists {
    private final Ide ide;

    PickLists(Ide ide) {
        this.ide = ide;
    }

    /** What a lens stands for: one function's sleds, or the instances to choose from first. */
    void showDetails(List<Entry> entries) {
        if (entries.size() == 1) {
            showPage(entries.get(0));
        } else {
            ide.choose(
                    "Compiled from This Line",
                    entries.stream()
                            .map(entry -> row(entry, () -> showPage(entry)))
                            .toList());
        }
    }

    /** A list in which choosing an entry goes to its source. */
    void showPlaces(String title, List<Entry> entries) {
        ide.choose(
                title,
                entries.stream().map(entry -> row(entry, () -> visit(entry))).toList());
    }

    void visit(Entry entry) {
        if (entry.location() != null) {
            ide.open(entry.location());
        } else {
            showPage(entry);
        }
    }

    private void showPage(Entry entry) {
        List<Choice> rows = new ArrayList<>();
        for (Entry child : entry.children()) {
            rows.add(row(child, () -> showPage(child)));
        }
        Place location = entry.location();
        if (location != null) {
            rows.add(new Choice("Go to source", "", () -> ide.open(location)));
        }
        for (Protocol.Copyable value : entry.copy()) {
            rows.add(new Choice("Copy " + value.label(), value.text(), () -> ide.copy(value.text())));
        }
        ide.choose(entry.label(), rows);
    }

    private static Choice row(Entry entry, Runnable chosen) {
        return new Choice(entry.label(), entry.description(), chosen);
    }
}
