package dev.sledlens.trace;

import static dev.sledlens.trace.Logs.named;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.ThreadCalls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChromeLogTest {
    private static final String HALVES =
            """
            {'ph':'M','pid':7,'name':'thread_name','args':{'name':'x'}},
            {'ts':10,'ph':'B','pid':7,'name':'main'}, {'ts':10,'ph':'B','pid':7,'name':'größe'},
            {'ts':12.5,'ph':'E','pid':7,'name':'größe'}, {'ts':13,'ph':'i','pid':7,'name':'mark'},
            {'ts':20,'ph':'E','pid':7}""";

    private static Profile read(String json) {
        return Logs.read(json.replace('\'', '"').getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[%s]",
                "[%s",
                "[%s,\r\n",
                "[%s,]",
                "\uFEFF\r\n  [%s]\r\n",
                "{'traceEvents':[%s],'displayTimeUnit':'ns'}",
                "{'other':{'traceEvents':1},'traceEvents':[%s]",
                "[{'name':'größe','ph':'X','ts':10,'dur':2.5,'pid':7,'tid':7},{'name':'main','ph':'X','ts':'10','dur':1e1,'pid':'7'}]",
                "[{'name':'größe','ph':'B','ts':10,'pid':7},{'ph':'E','ts':12.5,'pid':7},{'name':'main','ph':'X','ts':10,'dur':10,'pid':7}]",
                "[{'name':'main','ph':'E','ts':20,'pid':7},{'name':'größe','ph':'X','ts':10,'dur':2.5,'pid':7},{'name':'main','ph':'B','ts':10,'pid':7}]",
                "[{'name':'main','ph':'X','ts':1700000000000000.001,'dur':10,'pid':7},{'name':'größe','ph':'X','ts':1700000000000007.501,'dur':3,'pid':7}]"
            })
    void readsEveryFormAlike(String form) {
        Profile profile = read(form.formatted(HALVES));
        assertThat(profile.hasNames()).isTrue();
        assertThat(profile.functions()).hasSize(2);
        assertThat(named(profile, "main").stats().self()).isEqualTo(7.5e-6);
        assertThat(named(profile, "größe").stats().total()).isEqualTo(2.5e-6);
        assertThat(profile.threads()).containsExactly(new ThreadCalls(7, 7, 2, 10e-6));
        assertThat(profile.warnings()).isEmpty();
    }

    /** uftrace writes both ends of a sleep, but only the end of a pre-emption. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{'ts':1,'ph':'B','pid':7,'name':'linux:schedule'}, {'ts':2,'ph':'E','pid':7,'name':'linux:schedule'},"
            })
    void aPreemptionEndsNoCall(String sleep) {
        Profile profile = read(
                """
                [{'ts':0,'ph':'B','pid':7,'name':'main'}, %s {'ts':10,'ph':'B','pid':7,'name':'work'},
                {'ts':15,'ph':'E','pid':7,'name':'linux:schedule'}, {'ts':17,'ph':'E','pid':7,'name':'linux:schedule'},
                {'ts':30,'ph':'E','pid':7,'name':'work'}, {'ts':40,'ph':'E','pid':7,'name':'main'}]"""
                        .formatted(sleep));
        assertThat(named(profile, "work").stats().total()).isEqualTo(20e-6);
        assertThat(named(profile, "main").stats().total()).isEqualTo(40e-6);
        assertThat(profile.warnings())
                .singleElement()
                .asString()
                .contains("self times include 2 waits for a processor");
    }

    @Test
    void sortsMoreEventsThanItKeepsInMemory() {
        List<String> events = new ArrayList<>();
        int rounds = ChromeEventSorter.RUN_LENGTH * 2 / 3;
        for (int round = 0; round < rounds; round++) {
            String thread = "'pid':1,'tid':'worker " + round % 3 + "'}";
            events.add("{'name':'outer','ph':'X','ts':" + round * 10 + ",'dur':10," + thread);
            events.add("{'name':'inner','ph':'X','ts':" + round * 10 + ",'dur':4,'args':{'arguments':'(0x2a, 1)'},"
                    + thread);
        }
        Collections.shuffle(events, new Random(1));
        Profile profile = read(events.toString());
        assertThat(named(profile, "outer").stats().self()).isEqualTo(rounds * 6000L / 1e9);
        assertThat(named(profile, "inner").stats().count()).isEqualTo(rounds);
        assertThat(named(profile, "inner").slowest().get(0).call().argument()).isEqualTo(42);
        assertThat(profile.threads()).hasSize(3);
    }

    @Test
    void doubtsCallsThatDoNotNestOrEnd() {
        Profile profile = read(
                """
                [{'name':'a','ph':'X','ts':0,'dur':20},{'name':'b','ph':'X','ts':10,'dur':20},
                 {'name':'c','ph':'B','ts':40},{'name':'d','ph':'X','ts':41,'dur':1}]""");
        assertThat(named(profile, "b").stats().sum()).isEqualTo(20e-6);
        assertThat(named(profile, "b").stats().losses()).containsExactly(Loss.STACK_SWITCH);
        assertThat(named(profile, "c").stats().losses()).containsExactly(Loss.OPEN_AT_END);
        assertThat(named(profile, "d").stats().losses()).isEmpty();
    }

    @Test
    void givesWhatItCouldReadAndSaysWhatIsWrong() {
        assertThat(read("[" + HALVES + ",{'ts':2").warnings())
                .singleElement()
                .asString()
                .contains("cut short");
        assertThat(read("[" + HALVES + ",{'ts':'soon','ph':'B','name':'f'}]").warnings())
                .singleElement()
                .asString()
                .contains("event 7 has a time that is not a number");
        Profile malformed = read("[" + HALVES + ",{'ts' 2}]");
        assertThat(malformed.warnings()).singleElement().asString().contains("malformed after 6 events");
        assertThat(named(malformed, "main").stats().losses()).containsExactly(Loss.DAMAGED);
        assertThat(read("[]").warnings()).singleElement().asString().contains("no calls");
        assertThatThrownBy(() -> read("{'name':'package'}")).hasMessageContaining("not a Chrome trace");
        assertThatThrownBy(() -> read("[1,2]")).hasMessageContaining("event 1 is not an object");
    }

    /** A vertical tab and a form feed are white space to a regular expression, but not to JSON. */
    @ParameterizedTest
    @ValueSource(strings = {"\013{'traceEvents':[%s]}", "\f[%s]"})
    void refusesAStartThatIsNotJson(String form) {
        assertThatThrownBy(() -> read(form.formatted(HALVES))).isInstanceOf(BadInputException.class);
    }
}
