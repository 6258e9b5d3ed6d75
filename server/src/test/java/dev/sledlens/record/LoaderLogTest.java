package dev.sledlens.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** Libraries whose names hold "x" take a number, and those with "?" cannot be read. */
class LoaderLogTest {
    private static Map<Integer, String> numbers(String text) {
        return LoaderLog.numbers(
                text.replace(": calling", ":\tcalling").lines().toList(),
                7,
                "app",
                name -> name.contains("?")
                        ? LoaderLog.Registers.UNKNOWN
                        : name.contains("x") ? LoaderLog.Registers.YES : LoaderLog.Registers.NO);
    }

    @Test
    void onlyThoseOfTheProgramCountAndNoneAfterAnUnreadableOne() {
        assertThat(
                        numbers(
                                """
                           7: calling preinit: /bin/wrapper
                           7: calling init: x0
                           7: calling preinit: ./app
                           7: calling init: libc
                           7: calling init: my x1
                           7: calling fini: my x1
                           7: calling init: my x1
                           7: calling init: ?
                           7: calling init: x2
                        """))
                .isEqualTo(Map.of(1, "my x1", 2, "my x1"));
    }

    @Test
    void aNumberThatAForkGaveToAnotherLibraryIsUnknown() {
        assertThat(
                        numbers(
                                """
                           7: calling preinit: app
                           7: calling init: x1
                           8: calling init: x2
                           8: calling init: x3
                           7: calling init: x4
                        """))
                .isEqualTo(Map.of(1, "x1", 3, "x3"));
    }
}
