package dev.sledlens.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.settings.NoSledLenses;
import dev.sledlens.view.BinaryInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedLensTest {
    /** The binaries are named a, b, c and so on. A title that ends in "!" is stale. */
    private static List<String> merged(String... titles) {
        List<SharedLens.Draft> drafts = new ArrayList<>();
        for (String written : titles) {
            String name = Character.toString('a' + drafts.size());
            String title = written.replace("!", "");
            BinaryInfo binary = new BinaryInfo(name, Path.of(name), true, false, 0, NoSledLenses.AUTO);
            drafts.add(new SharedLens.Draft(binary, title, () -> title.replaceAll("#\\d", ""), written.endsWith("!")));
        }
        return SharedLens.titles(drafts, false);
    }

    @Test
    void anIdStaysWhileThereIsRoom() {
        assertThat(merged("f#1")).containsExactly("f#1");
        assertThat(merged("f#1", "f#2", "f#1")).containsExactly("f#1 · in a, c", "f#2 · in b");
        assertThat(merged("f#1", "f#2", "f#3")).containsExactly("f · in 3 binaries");
    }

    @Test
    void aStaleLensNeverJoinsAFreshOne() {
        assertThat(merged("f#1", "f#1!")).containsExactly("f#1 · in a", "f#1 · in b · stale");
    }

    @Test
    void theLargestSetsAreShownAndTheRestCounted() {
        assertThat(merged("w", "x", "y", "y", "z", "z", "z"))
                .containsExactly("z · in 3 binaries", "y · in c, d", "2 more binaries differ");
    }
}
