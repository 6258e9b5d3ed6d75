package dev.sledlens.overlay;

import dev.sledlens.model.Cause;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import dev.sledlens.source.RustAttributes;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.ActionTarget;
import dev.sledlens.view.FileView;
import dev.sledlens.view.PlacedFunctions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What can be done about the function at a line.
 *
 * @param listTitle the title for {@code listLines}
 * @param listLines its lines for an attribute list; empty if it can have none
 */
public record Actions(List<Rewrite> rewrites, String listTitle, String listLines) {

    private static final Actions NONE = new Actions(List.of(), "", "");

    /** {@code isFix} says that it gives sleds to a function that has none, or takes them from one too short to time. */
    public record Rewrite(String title, boolean isFix, List<Attributes.Edit> edits) {}

    public static Actions of(@Nullable ActionTarget target, FileView view) {
        if (target == null) {
            return NONE;
        }
        PlacedFunctions placed = target.placed();
        if (view.language() == Language.RUST) {
            return new Actions(rustRewrites(view, target), "", "");
        }
        if (placed == null) {
            return new Actions(rewrites(view, target.line(), target.baseName(), null, true), "", "");
        }
        List<Instrumentation.Absent> absences = placed.compiled().uninstrumented().stream()
                .map(CompiledFunction::instrumentation)
                .toList();
        boolean inlined =
                absences.stream().anyMatch(absent -> absent.inlinedInto().size() > 0);
        boolean wanting = !placed.hasSites()
                && absences.stream().anyMatch(absent -> absent.cause().fate() != Cause.Fate.DROPPED);
        Attributes.Mode fix =
                wanting ? Attributes.Mode.ALWAYS : placed.isWorthExcluding() ? Attributes.Mode.NEVER : null;
        String title = placed.compiled().instrumented().size() + absences.size() > ActionTarget.MAX_INSTANCES
                ? "Get the XRay attribute-list lines of the first " + ActionTarget.MAX_INSTANCES + " instances of "
                : "Get the XRay attribute-list line of ";
        return new Actions(
                rewrites(view, target.line(), target.baseName(), fix, inlined),
                title + shown(target.baseName()),
                listLines(target.linkageNames()));
    }

    private static List<Rewrite> rewrites(
            FileView view, int line, String name, Attributes.@Nullable Mode fix, boolean inlined) {
        List<Rewrite> rewrites = new ArrayList<>();
        for (Attributes.Mode mode : List.of(Attributes.Mode.ALWAYS, Attributes.Mode.NEVER)) {
            boolean always = mode == Attributes.Mode.ALWAYS;
            List<Attributes.Edit> edits =
                    Attributes.instrument(view.text(), view.language(), line, name, mode, always && inlined);
            if (!edits.isEmpty()) {
                String title = (always ? "Always" : "Never") + " instrument " + shown(name) + " with XRay";
                rewrites.add(new Rewrite(
                        always && inlined ? title + ", and keep it from being inlined" : title, mode == fix, edits));
            }
        }
        return rewrites;
    }

    /** A function that the build does not have may have been inlined without a trace. */
    private static List<Rewrite> rustRewrites(FileView view, ActionTarget target) {
        PlacedFunctions placed = target.placed();
        boolean inlined = placed != null
                && placed.compiled().uninstrumented().stream()
                        .anyMatch(function -> function.instrumentation().cause() == Cause.INLINED);
        List<Attributes.Edit> edits = inlined || placed == null
                ? RustAttributes.keepFromInlining(view.text(), target.line(), target.baseName())
                : List.of();
        String title = "Keep " + shown(target.baseName()) + " from being inlined, so that it can have sleds";
        return edits.isEmpty() ? List.of() : List.of(new Rewrite(title, inlined, edits));
    }

    private static String shown(String name) {
        return Escapes.plain(Escapes.clipped(name, 60));
    }

    private static String listLines(List<String> linkageNames) {
        return linkageNames.stream().map(AttributeLines::of).distinct().collect(Collectors.joining("\n"));
    }
}
