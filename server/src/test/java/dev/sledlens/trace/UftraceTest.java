package dev.sledlens.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Profile;
import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("toolchain")
class UftraceTest {
    private static final Map<String, Double> UNITS = Map.of("us", 1e-6, "ms", 1e-3, "s", 1.0);

    @Test
    void callsAndTimesAreThoseOfItsReport(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("app.cpp"),
                """
                #include <thread>
                #include <unistd.h>
                namespace app { int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } }
                void nap() { usleep(2000); }
                void work() { nap(); app::fib(10); }
                int main() { std::thread other(work); work(); other.join(); }
                """);
        List<String> report = Shell.run(
                        folder,
                        """
                g++ -pg -pthread app.cpp -o app
                uftrace record --no-event ./app
                uftrace dump --chrome >trace.json
                uftrace report --no-pager
                """)
                .lines()
                .skip(2)
                .toList();

        Profile profile = Logs.read(Files.readAllBytes(folder.resolve("trace.json")));

        assertThat(profile.warnings()).isEmpty();
        assertThat(Logs.named(profile, "app::fib").stats().count()).isEqualTo(2 * 177);
        assertThat(profile.functions()).hasSameSizeAs(report);
        for (String row : report) {
            String[] columns = row.strip().split("\\s+", 6);
            CallStats calls = Logs.named(profile, columns[5]).stats();
            double unit = UNITS.get(columns[3]);
            assertThat(calls.count()).as(row).isEqualTo(Long.parseLong(columns[4]));
            // The report cuts a time off after three decimals.
            assertThat(calls.self() / unit).as(row).isCloseTo(Double.parseDouble(columns[2]), within(0.0011));
        }
    }
}
