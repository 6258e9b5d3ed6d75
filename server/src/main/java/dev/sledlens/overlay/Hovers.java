package dev.sledlens.overlay;

import dev.sledlens.view.HoverView;
import dev.sledlens.view.ProbeDetail;

/** The text of a hover. */
public final class Hovers {
    private Hovers() {}

    public static String markdown(HoverView hover) {
        Markdown page = new Markdown();
        for (HoverView.Part part : hover.functions()) {
            page.rule();
            new FunctionHover(page, part, hover.language()).write();
        }
        for (ProbeDetail probe : hover.probes()) {
            page.rule();
            ProbeHover.write(page, probe);
        }
        if (hover.omitted() > 0) {
            page.more(hover.omitted());
        }
        return page.toString();
    }
}
