package dev.sledlens.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Builds and checks each row of testdata/builds/cases.txt, or with -Dcases=PATTERN those of some names. */
@Tag("toolchain")
class BuildsToolchainTest {
    private final ExecutorService builders =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());

    @TestFactory
    List<DynamicTest> everyCase(@TempDir Path folders) {
        return BuildCase.all().stream()
                .filter(each -> each.name().matches(System.getProperty("cases", ".*")))
                .map(each -> start(each, folders.resolve(each.name())))
                .toList();
    }

    private DynamicTest start(BuildCase each, Path folder) {
        Future<?> built = builders.submit(() -> {
            each.build(folder);
            return null;
        });
        return DynamicTest.dynamicTest(each.name(), () -> {
            built.get();
            BuildCheck.verify(folder);
        });
    }

    @AfterEach
    void stopBuilders() {
        builders.shutdownNow();
    }
}
