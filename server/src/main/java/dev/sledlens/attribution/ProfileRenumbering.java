package dev.sledlens.attribution;

import dev.sledlens.profile.CallTree;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.profile.SlowCall;
import dev.sledlens.profile.TimedCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Gives a profile's functions other IDs. Those that get the same one become one function. */
final class ProfileRenumbering {
    private final Map<Integer, Integer> numbers;

    private ProfileRenumbering(Map<Integer, Integer> numbers) {
        this.numbers = numbers;
    }

    static Profile apply(Profile profile, Map<Integer, Integer> numbers) {
        ProfileRenumbering renumbering = new ProfileRenumbering(numbers);
        List<FunctionProfile> functions =
                numbers.keySet().stream().collect(Collectors.groupingBy(renumbering::number)).values().stream()
                        .map(ids -> profile.merged(
                                ids.stream().mapToInt(Integer::intValue).toArray()))
                        .map(function -> renumbering.function(Objects.requireNonNull(function)))
                        .toList();
        return new Profile(
                functions,
                renumbering.tree(profile.tree()),
                profile.threads(),
                profile.records(),
                profile.lossesOfAbsentFunctions());
    }

    private int number(int id) {
        return numbers.getOrDefault(id, CallTree.FOLDED);
    }

    private FunctionProfile function(FunctionProfile function) {
        return new FunctionProfile(
                number(function.id()),
                null,
                function.stats(),
                function.kinds(),
                function.outermostCalls(),
                related(function.callers()),
                related(function.callees()),
                function.threads(),
                function.slowest().stream().map(this::slow).toList());
    }

    private List<RelatedCalls> related(List<RelatedCalls> related) {
        return RelatedCalls.summed(related.stream()
                .map(calls -> new RelatedCalls(number(calls.function()), calls.calls(), calls.totalSeconds()))
                .toList());
    }

    private SlowCall slow(SlowCall slow) {
        TimedCall call = slow.call();
        return new SlowCall(
                new TimedCall(
                        call.process(),
                        call.thread(),
                        number(call.function()),
                        call.startSeconds(),
                        call.totalSeconds(),
                        call.argument()),
                slow.stack().stream().map(this::number).toList(),
                slow.stackFolded(),
                related(slow.callees()));
    }

    private CallTree tree(CallTree tree) {
        List<CallTree.Node> nodes = new ArrayList<>();
        for (int node = 1; node < tree.size(); node++) {
            nodes.add(new CallTree.Node(
                    tree.parent(node), number(tree.function(node)), tree.calls(node), tree.self(node)));
        }
        return CallTree.of(nodes, tree.recursionFolded());
    }
}
