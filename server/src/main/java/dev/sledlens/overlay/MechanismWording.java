package dev.sledlens.overlay;

import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.PlacedFunctions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The words for one mechanism's functions. */
abstract class MechanismWording {
    /** Apart from this class, whose subclasses cannot be initialized before it is. */
    private static final class Registry {
        static final Map<String, MechanismWording> BY_MECHANISM = Map.of(
                "xray", new XRayWording(),
                "patchable", SymbolWording.PATCHABLE,
                "mcount", SymbolWording.MCOUNT,
                "instrument-functions", SymbolWording.INSTRUMENT_FUNCTIONS,
                "ftrace", SymbolWording.FTRACE,
                "uprobe", SymbolWording.UPROBE);
    }

    private final String name;
    private final String site;

    /** {@code site} is what the mechanism calls a site, such as "sled". */
    MechanismWording(String name, String site) {
        this.name = name;
        this.site = site;
    }

    static MechanismWording of(String mechanism) {
        return Objects.requireNonNull(Registry.BY_MECHANISM.get(mechanism), mechanism);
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
    abstract String counts(List<Present> functions);

    /** What follows a function's address and binary in a hover. */
    String flags(Present function) {
        return "";
    }

    /** Lines of Markdown for a hover, on how a function is traced. */
    List<String> notes(HoverView.IdDetail function, PlacedFunctions placed) {
        return List.of();
    }

    abstract Reason reason(Absent absent, Attributes.@Nullable Mode declared, Language language);
}
