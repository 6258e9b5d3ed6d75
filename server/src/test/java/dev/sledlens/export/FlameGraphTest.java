package dev.sledlens.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.profile.CallTree;
import dev.sledlens.profile.Profile;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.ProfileView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FlameGraphTest {
    @Test
    void leavesOutOnlyTheNarrowestFramesAndSaysSo() {
        int callees = FlameGraph.MAX_FRAMES + 98;
        List<CallTree.Node> nodes = new ArrayList<>(List.of(new CallTree.Node(CallTree.ROOT, 1, 1, 0)));
        for (int callee = 1; callee <= callees; callee++) {
            nodes.add(new CallTree.Node(1, 1 + callee, 1, callee * 1e-9));
        }
        Map<Integer, CalledFunction> functions = new HashMap<>();
        for (int key = 1; key <= 1 + callees; key++) {
            functions.put(key, new CalledFunction(key, null, "f" + key, null, null, 0, null, List.of()));
        }
        Profile profile = new Profile(List.of(), CallTree.of(nodes), List.of(), 0, Set.of());

        FlameGraph graph = FlameGraph.of(new ProfileView(Path.of("log"), null, profile, functions, Map.of()), null);

        assertThat(graph.frames()).hasSize(FlameGraph.MAX_FRAMES).allMatch(frame -> frame.nanoseconds() > 100);
        assertThat(graph.frames().get(1).nanoseconds()).isEqualTo(callees * (callees + 1L) / 2);
        assertThat(graph.notes()).singleElement().asString().startsWith("100 stacks of at most 100 ns each");
    }
}
