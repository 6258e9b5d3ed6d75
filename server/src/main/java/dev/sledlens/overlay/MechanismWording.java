package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.SiteKind;
import dev.sledlens.source.Language;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.PlacedFunctions;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The words for one mechanism's functions. As it stands it serves any mechanism; a subclass says more. */
class MechanismWording {
    private static final Map<String, MechanismWording> OWN = Map.of("xray", new XRayWording());

    private final String name;
    private final String site;

    /** {@code site} is what the mechanism calls a site, such as "sled". */
    MechanismWording(String name, String site) {
        this.name = name;
        this.site = site;
    }

    static MechanismWording of(String mechanism) {
        MechanismWording own = OWN.get(mechanism);
        return own != null ? own : new MechanismWording(mechanism, "site");
    }

    /** As a lens begins, such as "XRay". */
    final String name() {
        return name;
    }

    final String site() {
        return site;
    }

    /** Such as "no sleds". */
    String noSites() {
        return "no " + site;
    }

    /** Such as "#3"; empty for a mechanism without IDs. */
    String id(Present function) {
        return function.id().isPresent() ? "#" + function.id().getAsInt() : "";
    }

    /** Such as "XRay #3". */
    final String label(Present function) {
        return (name + " " + id(function)).strip();
    }

    /** The sites of some functions together, such as "1 entry · 2 exit". */
    String counts(List<Present> functions) {
        Map<SiteKind, Integer> counts = new EnumMap<>(SiteKind.class);
        functions.forEach(function -> function.sites().forEach(each -> counts.merge(each.kind(), 1, Integer::sum)));
        return counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().label())
                .collect(Collectors.joining(DOT));
    }

    /** What follows a function's address and binary in a hover. */
    String flags(Present function) {
        return "";
    }

    /** Lines of Markdown for a hover, on how a function is traced. */
    List<String> notes(HoverView.IdDetail function, PlacedFunctions placed) {
        return List.of();
    }

    Reason reason(Absent absent, PlacedFunctions placed, Language language) {
        return switch (absent.cause().fate()) {
            case EMITTED -> new Reason("not instrumented", "Its code is in the binary, and the compiler gave it none.");
            case INLINED -> Reason.inlined(absent, "`noinline`");
            case DROPPED -> Reason.dropped(absent);
        };
    }
}
