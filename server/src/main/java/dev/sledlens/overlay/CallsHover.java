package dev.sledlens.overlay;

import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.profile.SlowCall;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.CallsView;
import dev.sledlens.view.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The part of a hover that says where a function's calls come from and where their time goes, with links. */
public final class CallsHover {
    /** How many callers, callees and frames of a stack are shown. */
    public static final int MAX_LISTED = 5;

    private static final int MAX_NAME = 80;

    private final CallsView view;
    private final Function<Path, String> uris;

    CallsHover(CallsView view, Function<Path, String> uris) {
        this.view = view;
        this.uris = uris;
    }

    void addTo(Markdown page) {
        FunctionProfile figures = view.figures();
        addList(page, "**Callers**", figures.callers());
        addList(page, "**Callees**", figures.callees());
        if (!figures.slowest().isEmpty()) {
            addSlowest(page, figures.slowest().get(0));
        }
    }

    private void addList(Markdown page, String heading, List<RelatedCalls> related) {
        if (!related.isEmpty()) {
            page.paragraph(heading + Markdown.BREAK + rows(related));
        }
    }

    private void addSlowest(Markdown page, SlowCall slowest) {
        List<Integer> stack = slowest.stack();
        int first = Math.max(stack.size() - MAX_LISTED, 0);
        String frames = stack.stream().skip(first).map(this::link).collect(Collectors.joining(" → "));
        // The callees of an only call are listed already.
        boolean addsNothing =
                slowest.callees().isEmpty() || view.figures().stats().count() == 1;
        page.paragraph("**Slowest call:** " + CallsText.of(slowest.call())
                + Markdown.BREAK + (first > 0 || slowest.stackFolded() ? "… → " : "") + frames
                + (addsNothing ? "" : ", which called" + Markdown.BREAK + rows(slowest.callees())));
    }

    private String rows(List<RelatedCalls> related) {
        String more =
                related.size() > MAX_LISTED ? Markdown.BREAK + "… and " + (related.size() - MAX_LISTED) + " more" : "";
        return related.stream()
                        .limit(MAX_LISTED)
                        .map(calls -> link(calls.function()) + Words.DOT + CallsText.of(calls, view.doubtsWith(calls)))
                        .collect(Collectors.joining(Markdown.BREAK))
                + more;
    }

    private String link(int key) {
        CalledFunction function = view.function(key);
        String name = Escapes.clipped(function.functionName().shortened(), MAX_NAME);
        Location location = function.location();
        return location == null
                ? Escapes.code(name)
                : Escapes.link(name, uris.apply(location.file()) + "#L" + (location.line() + 1));
    }
}
