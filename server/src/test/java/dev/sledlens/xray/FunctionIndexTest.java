package dev.sledlens.xray;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The index has an element for each of the seven functions of sleds.c, of which the first two can be folded. */
class FunctionIndexTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            clang10-lld-pie | [1][2][3][4][5][6][7]
            clang10-bfd-pie | [1][2][3][4][5][6][7]
            clang14-lld-pie | [1][2][3][4][5][6][7]
            clang14-bfd     | [1][2][3][4][5][6][7]
            clang22         | [1][2][3][4][5][6][7]
            mips            | [1][2][3][4][5][6][7]
            armv7           | [1][2][3][4][5][6][7]
            macho           | [1][2][3][4][5][6][7]
            icf-gold        | [1, 2][3][4][5][6][7]
            icf-mold        | [1, 2][3][4][5][6][7]
            no-index        | [][][][][][][]
            sleds.o         | [][][][][][][]
            """)
    void givesEachFunctionItsElements(String name, String expected) throws IOException {
        SledTable table = Fixtures.table(name);
        FunctionIndex index = FunctionIndex.read(Fixtures.binary(name), table);
        assertThat(IntStream.range(0, table.functionCount())
                        .mapToObj(function -> Arrays.toString(index.indexIds(function)))
                        .collect(Collectors.joining()))
                .isEqualTo(expected);
    }

    @Test
    void isEmptyForADebugFileWithAMap() throws IOException {
        SledTable table = Fixtures.map(Fixtures.text("versions/clang22.yaml")).table();
        assertThat(FunctionIndex.read(Fixtures.binary("clang22.debug"), table).indexIds(0))
                .isEmpty();
    }
}
