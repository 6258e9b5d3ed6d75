package dev.sledlens.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.sledlens.profile.CallTree;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.ProfileView;
import java.io.IOException;
import java.io.OutputStream;

/** The input of flamegraph.pl: a line for each stack, outermost call first, with its self time in nanoseconds. */
public final class FoldedStacks {
    private FoldedStacks() {}

    public static void write(ProfileView view, OutputStream out) throws IOException {
        CallTree tree = view.profile().tree();
        IntObjectHashMap<byte[]> frames = new IntObjectHashMap<>();
        for (int node = CallTree.ROOT + 1; node < tree.size(); node++) {
            long self = Nanoseconds.of(tree.self(node));
            if (self == 0) {
                continue;
            }
            int[] stack = tree.stack(node);
            for (int depth = 0; depth < stack.length; depth++) {
                int function = stack[depth];
                if (!frames.containsKey(function)) {
                    frames.put(function, frameOf(view.function(function).name()));
                }
                out.write(frames.get(function));
                out.write(depth + 1 < stack.length ? ';' : ' ');
            }
            out.write((self + "\n").getBytes(UTF_8));
        }
    }

    /** The format has no escapes. A semicolon would split the frame, and a last word of digits pass for a count. */
    private static byte[] frameOf(String name) {
        return Escapes.plain(name)
                .replace(';', ':')
                .replaceFirst(" (?=[\\d.]++$)", "_")
                .getBytes(UTF_8);
    }
}
