package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.FunctionChange;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteKind;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.PlacedFunctions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words for XRay's sleds and IDs. */
final class XRayWording extends MechanismWording {
    private static final int MAX_FOLDED_NAMES = 3;

    XRayWording() {
        super("XRay", "sled");
    }

    @Override
    String noSites() {
        return "no sleds";
    }

    @Override
    String id(Present function) {
        return function.id().isPresent() ? super.id(function) : "(no ID until linked)";
    }

    /** Such as "1 entry · 2 exit · 1 tail · always-instrument". */
    @Override
    String counts(List<Present> functions) {
        int entries = 0;
        int exits = 0;
        int tails = 0;
        int customEvents = 0;
        int typedEvents = 0;
        int always = 0;
        boolean logsArgument = false;
        for (Present function : functions) {
            always += function.always() ? 1 : 0;
            for (Site sled : function.sites()) {
                logsArgument |= sled.kind() == SiteKind.LOG_ARGS_ENTRY;
                switch (sled.kind()) {
                    case ENTRY, LOG_ARGS_ENTRY -> entries++;
                    case EXIT -> exits++;
                    case TAIL -> tails++;
                    case CUSTOM_EVENT -> customEvents++;
                    case TYPED_EVENT -> typedEvents++;
                    case INLINED_ENTRY, INLINED_EXIT -> {}
                }
            }
        }
        return entries + " entry" + DOT + exits + " exit" + DOT + tails + " tail"
                + (logsArgument ? DOT + "logs arg" : "")
                + (customEvents > 0 ? DOT + Words.count(customEvents, "custom event") : "")
                + (typedEvents > 0 ? DOT + Words.count(typedEvents, "typed event") : "")
                + (always > 0 ? DOT + "always-instrument" : "")
                + (always > 0 && always < functions.size() ? " " + always + "/" + functions.size() : "");
    }

    @Override
    String flags(Present function) {
        return DOT + "always-instrument: " + (function.always() ? "yes" : "no");
    }

    @Override
    Reason reason(Absent absent, Attributes.@Nullable Mode declared, Language language) {
        return XRayReasons.of(absent, declared, language);
    }

    @Override
    List<String> notes(HoverView.IdDetail function, PlacedFunctions placed) {
        if (!placed.binary().linked()) {
            return List.of("An object file has no IDs or addresses yet: the linker gives them.");
        }
        int id = function.described().function().instrumentation().id().orElse(0);
        List<String> notes = new ArrayList<>();
        int old = function.previousId().orElse(id);
        if (old != id) {
            notes.add(
                    old == FunctionChange.NO_ID
                            ? "It had no sleds in the previous build."
                            : "It was #" + old + " in the previous build.");
        }
        if (function.neverPatched()) {
            notes.add("**Never traced:** this library was built without `-fxray-shared`.");
        } else {
            addPackedId(placed, id, notes);
        }
        addFolding(function, id, notes);
        return notes;
    }

    private static void addPackedId(PlacedFunctions placed, int id, List<String> notes) {
        Integer object = placed.binary().objectId();
        Integer inTrace = placed.cost() == null ? null : placed.cost().object();
        if (object == null && inTrace != null) {
            notes.add("Packed ID: " + packed(inTrace, id) + ", as library " + inTrace + " of the loaded trace.");
        } else if (object == null) {
            notes.add(
                    "Packed ID: " + packed(1, id) + " if this is library 1, " + packed(2, id)
                            + " if library 2, and so on. The runtime numbers libraries as they load; set `objectId` to say which.");
        } else if (object != 0) {
            notes.add("Packed ID: " + packed(object, id) + ", as library " + object + ".");
        }
    }

    private static String packed(int object, int id) {
        long value = Integer.toUnsignedLong(new PackedId(object, id).value());
        return "#" + value + " (" + Escapes.code(Words.hex(value)) + ")";
    }

    private static void addFolding(HoverView.IdDetail function, int id, List<String> notes) {
        List<String> others = new ArrayList<>(function.sharingCode());
        others.remove(function.described().name().orUnnamed());
        if (!others.isEmpty()) {
            notes.add("It shares its code, and so its sleds, with "
                    + others.stream()
                            .limit(MAX_FOLDED_NAMES)
                            .map(Markdown::name)
                            .collect(Collectors.joining(", "))
                    + (others.size() > MAX_FOLDED_NAMES
                            ? " and " + (others.size() - MAX_FOLDED_NAMES) + " more."
                            : "."));
        }
        if (!function.patchIds().isEmpty() && !function.patchIds().equals(List.of(id))) {
            notes.add("Its IDs differ after code folding: `__xray_patch()` and traces use #" + id
                    + "; `__xray_patch_function` and `__xray_function_address` use "
                    + function.patchIds().stream().map(other -> "#" + other).collect(Collectors.joining(" or "))
                    + ".");
        }
    }
}
