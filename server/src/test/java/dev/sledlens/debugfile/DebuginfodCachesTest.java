package dev.sledlens.debugfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebuginfodCachesTest extends Tree {
    private static final String ID = TestData.lines("containers/elf/app.id").get(0);

    private List<Path> existing(String variable) {
        Map<String, String> environment = Map.of(
                "HOME",
                root.resolve("home").toString(),
                variable,
                root.resolve("set").toString());
        return DebugFileLocations.regularFiles(new DebuginfodCaches(environment).candidates(ID));
    }

    @ParameterizedTest
    @CsvSource({
        "OTHER, home/.cache/debuginfod_client/ID/debuginfo",
        "OTHER, home/.debuginfod_client_cache/ID/debuginfo",
        "OTHER, home/.cache/llvm-debuginfod/client/llvmcache-123",
        "XDG_CACHE_HOME, set/debuginfod_client/ID/debuginfo",
        "DEBUGINFOD_CACHE_PATH, set/ID/debuginfo",
        "DEBUGINFOD_CACHE_PATH, set/llvmcache-123"
    })
    void findsWhatAClientCached(String variable, String place) throws IOException {
        Path cached = put("elf/app.debug", place.replace("ID", ID));
        assertThat(existing(variable)).containsExactly(cached);
    }

    @Test
    void passesOverFailedDownloadsAndOtherPrograms() throws IOException {
        Files.write(put("elf/app.debug", "set/" + ID + "/debuginfo"), new byte[0]);
        put("elf/other.debug", "set/llvmcache-1");
        put("elf/app.stripped", "set/llvmcache-2");
        assertThat(existing("DEBUGINFOD_CACHE_PATH")).isEmpty();
    }
}
