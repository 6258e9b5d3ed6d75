package dev.sledlens.attribution;

import dev.sledlens.model.Doubt;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** A doubt that holds for some functions, by their IDs in the profile. Those may have no records. */
record PartialDoubt(Doubt doubt, IntPredicate touches) {
    /** Those that touch any of some functions. One that has no ID is asked about as 0. */
    static Stream<Doubt> on(List<PartialDoubt> all, int... ids) {
        return all.stream()
                .filter(each -> ids.length == 0
                        ? each.touches.test(0)
                        : Arrays.stream(ids).anyMatch(each.touches))
                .map(PartialDoubt::doubt);
    }
}
