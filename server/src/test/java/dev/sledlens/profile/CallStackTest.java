package dev.sledlens.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CallStackTest {
    private static final int OUTER = 1;
    private static final int INNER = 2;
    private static final int STRAY = 3;

    @Test
    void aCallThatHasEndedTakesNoSecondExit() {
        Profile profile = Script.run("1(@0 2(@1 3)@2 2)@3 2)@4 1)@5");
        assertThat(profile.calls(INNER).sum()).isEqualTo(2);
        assertThat(profile.calls(INNER).unpaired()).isEqualTo(1);
        assertThat(profile.calls(OUTER).sum()).isEqualTo(5);
    }

    @Test
    void aLoopOfExceptionsNeitherFillsTheStackNorLosesItsCaller() {
        int rounds = 2 * CallStack.MAX_DEPTH;
        ProfileBuilder builder = new ProfileBuilder("log");
        builder.thread(1, 1);
        builder.enter(OUTER, 0);
        for (int round = 0; round < rounds; round++) {
            builder.enter(INNER, 1);
            builder.exit(STRAY, 1, false);
        }
        builder.exit(OUTER, 9, false);
        Profile profile = builder.build(new LossReport());
        assertThat(profile.calls(OUTER).sum()).isEqualTo(9);
        assertThat(profile.calls(INNER).unpaired()).isEqualTo(rounds);
        assertThat(profile.calls(INNER).estimated()).isBetween(1L, (long) CallStack.MAX_DEPTH);
        assertThat(profile.calls(STRAY).unpaired()).isEqualTo(rounds);
    }

    @Test
    void totalsCountTimeOnceUnderRecursion() {
        Profile profile = Script.run("1(@0 2(@1 1(@2 2(@3 1(@4 1)@14 2)@15 1)@16 2)@17 1)@18");
        CallStats outer = profile.calls(1);
        assertThat(List.of(outer.total(), outer.self(), outer.sum())).containsExactly(18.0, 14.0, 42.0);
        assertThat(profile.function(1).callers()).containsExactly(new RelatedCalls(2, 2, 14));
        assertThat(profile.function(1).callees()).containsExactly(new RelatedCalls(2, 2, 16));
        assertThat(profile.function(1).outermostCalls()).isEqualTo(1);
        assertThat(profile.losses()).isEmpty();
    }

    @Test
    void instancesThatCallEachOtherShareTheirTime() {
        FunctionProfile merged =
                Script.run("9(@0 1(@1 2(@2 2)@7 1)@8 2(@10 2)@13 9)@20").merged(1, 2, 5);
        assertThat(merged.stats().count()).isEqualTo(3);
        assertThat(merged.stats().total()).isEqualTo(10);
        assertThat(merged.threads()).containsExactly(new ThreadCalls(1, 1, 3, 10));
        assertThat(merged.slowest())
                .extracting(slow -> slow.call().totalSeconds())
                .containsExactly(7.0, 5.0, 3.0);
    }

    @Test
    void anOpenCallHasItsTimeSoFarAndIsTimedOnceItEnds() {
        ProfileBuilder builder = new ProfileBuilder("log");
        Script.feed(builder, "t1 1(@0 2(@3 2)@5 2(@6 3(@8");
        Profile early = builder.build(new LossReport());
        Script.feed(builder, "3)@9 2)@10 1)@20");
        Profile late = builder.build(new LossReport());

        assertThat(early.calls(1).count()).isZero();
        assertThat(List.of(early.calls(1).total(), early.calls(1).self(), early.tracedSeconds()))
                .containsExactly(8.0, 4.0, 8.0);
        assertThat(early.calls(2).losses()).containsExactly(Loss.OPEN_AT_END);
        assertThat(List.of(late.calls(1).total(), late.calls(1).self(), late.tracedSeconds()))
                .containsExactly(20.0, 14.0, 20.0);
        assertThat(late.losses()).isEmpty();
    }

    @Test
    void aFibersCallLastsUntilItsOwnExit() {
        Profile profile = Script.run("1(@0 2(@1 1)@2 1(@10 2)@60 1)@61");
        CallStats fiber = profile.calls(2);
        assertThat(List.of(fiber.max(), fiber.self())).containsExactly(59.0, 51.0);
        assertThat(fiber.count()).isEqualTo(1);
        assertThat(fiber.losses()).containsExactly(Loss.STACK_SWITCH);
    }

    @Test
    void aStepBackIsTakenOutAndDoubtedWhereItMatters() {
        Profile profile = Script.run("1(@0 2(@5000 2)@4998 3(@5000 3)@5010 1)@9000");
        assertThat(profile.calls(2).max()).isZero();
        assertThat(profile.calls(2).losses()).containsExactly(Loss.CLOCK_STEPPED_BACK);
        assertThat(profile.calls(3).sum()).isEqualTo(10);
        assertThat(profile.calls(3).incomplete()).isFalse();
        assertThat(profile.calls(1).incomplete()).isFalse();
    }

    @Test
    void aSlowCallKeepsItsOwnCalleesWhileThreadsTakeTurns() {
        ProfileBuilder builder = new ProfileBuilder("log");
        Script.feed(builder, "t1 1(@100 t2 1(@101");
        for (int time = 200; time < 5200; time += 10) {
            Script.feed(builder, "t1 2(@%d 2)@%d t2 2(@%1$d 2)@%d".formatted(time, time + 1, time + 2));
        }
        Script.feed(builder, "t1 1)@6000 t2 1)@7000");
        assertThat(builder.build(new LossReport()).function(1).slowest())
                .containsExactly(
                        new SlowCall(
                                new TimedCall(1, 2, 1, 1, 6899, null),
                                List.of(1),
                                false,
                                List.of(new RelatedCalls(2, 500, 1000))),
                        new SlowCall(
                                new TimedCall(1, 1, 1, 0, 5900, null),
                                List.of(1),
                                false,
                                List.of(new RelatedCalls(2, 500, 500))));
    }

    @Test
    void threadsPastTheBoundArePooled() {
        ProfileBuilder builder = new ProfileBuilder("log");
        for (int thread = 1; thread <= 3000; thread++) {
            builder.thread(1, thread);
            for (int function = 1; function <= 100; function++) {
                builder.enter(function, 2L * function);
                builder.exit(function, 2L * function + 1, false);
            }
        }
        Profile profile = builder.build(new LossReport());
        List<ThreadCalls> threads = profile.function(7).threads();
        assertThat(threads).hasSizeLessThan(2600);
        assertThat(threads.get(0).thread()).isEqualTo(ThreadCalls.OTHERS);
        assertThat(threads.stream().mapToLong(ThreadCalls::calls).sum()).isEqualTo(3000);
        assertThat(profile.calls(7).total()).isEqualTo(3000);
        assertThat(profile.threads()).hasSize(3000);
    }
}
