package dev.sledlens.overlay;

import dev.sledlens.view.CallsView;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.ProbeDetail;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The text of a hover. */
public final class Hovers {
    private Hovers() {}

    /** @param uris spells a file as the client does, for links */
    public static String markdown(HoverView hover, @Nullable CallsView calls, Function<Path, String> uris) {
        Markdown page = new Markdown();
        for (HoverView.Part part : hover.functions()) {
            page.rule();
            new FunctionHover(page, part, hover.language()).write();
            if (calls != null && part.placed().equals(hover.traced())) {
                new CallsHover(calls, uris).addTo(page);
            }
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
