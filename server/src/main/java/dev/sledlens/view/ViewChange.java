package dev.sledlens.view;

import dev.sledlens.source.ReparsedLines;
import java.util.BitSet;

/**
 * How a file's view differs after an edit. The functions on all other lines are as they were, and have at most moved.
 *
 * @param otherLines those outside the reparsed ones whose functions may differ, such as an edited one's overloads
 * @param view has all probes, and at least the functions of the lines that changed
 */
public record ViewChange(ReparsedLines reparsed, BitSet otherLines, FileView view) {
    public boolean hasChanged(int lineNow) {
        return reparsed.holds(lineNow) || otherLines.get(lineNow);
    }

    /** Where the functions of a line of the earlier text are now; -1 if they may have changed. */
    public int follow(int line) {
        int now = reparsed.follow(line);
        return now < 0 || otherLines.get(now) ? -1 : now;
    }
}
