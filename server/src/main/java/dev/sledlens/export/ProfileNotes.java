package dev.sledlens.export;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.CallTree;
import dev.sledlens.text.Words;
import dev.sledlens.view.ProfileView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the reader of an export must know of all its numbers. */
public final class ProfileNotes {
    private ProfileNotes() {}

    /** What a reader of an export must know. {@code ofTree} says that the export is made from the call tree, which may be folded. */
    public static List<String> of(ProfileView view, boolean ofTree) {
        List<String> notes = new ArrayList<>();
        Map<String, Integer> doubted = new TreeMap<>();
        for (int key : view.profile().ids()) {
            Doubt.words(view.function(key).doubts()).forEach(word -> doubted.merge(word, 1, Integer::sum));
        }
        doubted.forEach(
                (word, count) -> notes.add("the numbers of " + Words.count(count, "function") + " are " + word));
        CallTree tree = view.profile().tree();
        if (ofTree && tree.foldedSeconds() > 0) {
            notes.add("the rarest stacks, with " + Words.duration(tree.foldedSeconds()) + " in all, stand as \""
                    + view.function(CallTree.FOLDED).name() + "\"");
        }
        if (ofTree && tree.recursionFolded()) {
            notes.add("the deepest calls of a recursion stand on their function's outermost frame");
        }
        return notes;
    }
}
