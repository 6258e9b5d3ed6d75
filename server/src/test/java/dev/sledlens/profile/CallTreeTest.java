package dev.sledlens.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CallTreeTest {
    @Test
    void hasANodeForEachStackOfAnyThread() {
        CallTree tree = Script.run("1(@0 2(@1 2)@2 3(@2 2(@3 2)@7 3)@8 1)@9 t2 1(@0 2(@0 2)@1 1)@1")
                .tree();
        assertThat(lines(tree))
                .containsExactlyInAnyOrder("[1] 2 2.0", "[1, 2] 2 2.0", "[1, 3] 1 2.0", "[1, 3, 2] 1 4.0");
        int outermost = tree.children(CallTree.ROOT)[0];
        assertThat(Arrays.stream(tree.children(outermost)).map(tree::function)).containsExactly(3, 2);
        assertThat(tree.total(outermost)).isEqualTo(10);
        assertThat(tree.foldedSeconds()).isZero();
    }

    @Test
    void foldsTheRarestStacksAndKeepsTheirTime() {
        ProfileBuilder builder = new ProfileBuilder("log", 50, thread -> true, null);
        Script.feed(builder, "t1 1(@0 2(@0 2)@1000");
        for (int rare = 10; rare < 500; rare++) {
            Script.feed(builder, "%d(@%d 3(@%2$d 3)@%d %1$d)@%3$d".formatted(rare, 1000 + rare, 1001 + rare));
            // The tree is folded between batches of records, and this ends one.
            builder.build(new LossReport());
        }
        Script.feed(builder, "4(@1900 5(@1900 5)@2900 4)@2900 1)@3000");
        Profile profile = builder.build(new LossReport());

        assertThat(profile.tree().size()).isLessThan(110);
        assertThat(lines(profile.tree())).contains("[1] 1 510.0", "[1, 2] 1 1000.0", "[1, 4, 5] 1 1000.0");
        assertThat(profile.tree().foldedSeconds()).isBetween(440.0, 490.0);
        assertThat(profile.tracedSeconds()).isEqualTo(3000);
        assertThat(profile.calls(3).self()).isEqualTo(490);
        assertThat(profile.function(3).callers()).hasSize(490);
        assertThat(profile.losses()).isEmpty();
    }

    @Test
    void foldsARecursionThatIsTooDeep() {
        ProfileBuilder builder = new ProfileBuilder("log");
        Script.feed(builder, "t1" + " 1(@0".repeat(5000) + " 2(@0 2)@7" + " 1)@7".repeat(5000));
        Profile profile = builder.build(new LossReport());

        assertThat(profile.tree().recursionFolded()).isTrue();
        assertThat(profile.tree().size()).isEqualTo(StackTree.EXACT_DEPTH + 2);
        assertThat(lines(profile.tree())).contains("[1, 2] 1 7.0");
        SlowCall deepest = profile.function(2).slowest().get(0);
        assertThat(deepest.stackFolded()).isTrue();
        assertThat(deepest.stack()).hasSize(StackTree.EXACT_DEPTH).startsWith(1).endsWith(1, 2);
        assertThat(profile.function(1).callers()).containsExactly(new RelatedCalls(1, 4999, 7));
    }

    private static List<String> lines(CallTree tree) {
        return IntStream.range(1, tree.size())
                .mapToObj(node -> Arrays.toString(tree.stack(node)) + " " + tree.calls(node) + " " + tree.self(node))
                .toList();
    }
}
