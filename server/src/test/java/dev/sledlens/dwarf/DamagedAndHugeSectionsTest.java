package dev.sledlens.dwarf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SourceLine;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo's unit, behind another that is huge or damaged. */
class DamagedAndHugeSectionsTest {
    private static final int UT_COMPILE = 1;
    private static final int UT_TYPE = 2;

    @TempDir
    Path folder;

    private final BinaryFile demo = BinaryFiles.open(FileSet.borrow(TestData.path("demo/demo")));
    private final List<String> problems = new ArrayList<>();

    @Test
    void aUnitPastFourGigabytesOfItsSectionIsRead() throws IOException {
        assertThat(functionsBehind(3, 0x7000_0000, 5, UT_TYPE)).contains("match:" + lineOf("int match("));
        assertThat(problems).isEmpty();
    }

    @Test
    void aUnitOfAnUnknownVersionCostsOnlyItself() throws IOException {
        assertThat(functionsBehind(1, 100, 99, UT_COMPILE)).contains("match:" + lineOf("int match("));
        assertThat(problems).singleElement().asString().contains("version 99");
    }

    private static int lineOf(String start) {
        List<String> source = TestData.lines("demo/demo.cpp");
        return 1
                + source.indexOf(source.stream()
                        .filter(line -> line.startsWith(start))
                        .findFirst()
                        .orElseThrow());
    }

    private List<String> functionsBehind(int units, int length, int version, int type) throws IOException {
        Path sparse = folder.resolve("info");
        try (RandomAccessFile out = new RandomAccessFile(sparse.toFile(), "rw")) {
            for (long unit = 1; unit <= units; unit++) {
                ByteBuffer header = ByteBuffer.allocate(7).order(ByteOrder.LITTLE_ENDIAN);
                out.write(header.putInt(length)
                        .putShort((short) version)
                        .put((byte) type)
                        .array());
                out.seek(unit * (length + 4L));
            }
            ByteSource own = demo.sections(".debug_info").get(0).bytes();
            out.write(own.bytes(0, (int) own.size()));
        }
        List<String> functions = new ArrayList<>();
        try (OpenFile info = new OpenFile(sparse)) {
            for (Unit unit :
                    new Dwarf(demoWith(info), null, null, fault -> problems.add(fault.text()), Progress.NONE).units()) {
                for (Subprogram function : unit.readCode().functions()) {
                    SourceLine place = function.place();
                    functions.add(new NameReader().name(function) + ":" + (place == null ? 0 : place.line()));
                }
            }
        }
        return functions;
    }

    private DwarfInput demoWith(ByteSource info) {
        return new DwarfInput() {
            @Override
            public String name() {
                return demo.name();
            }

            @Override
            public ByteOrder order() {
                return demo.order();
            }

            @Override
            public List<ByteSource> sections(String name) {
                return name.equals(".debug_info")
                        ? List.of(info)
                        : demo.sections(name).stream().map(Section::bytes).toList();
            }
        };
    }
}
