package dev.sledlens.editors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs ./sledlens in a copy of the checkout whose path has spaces and accents, always from another folder. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script")
class LauncherIT {
    private static final String JAR = "server/target/sledlens.jar";
    /** The ID and the counts are those of demo.yaml, from llvm-xray. */
    private static final String LENS = "XRay #2 · 1 entry · 1 exit · 0 tail\\R.*int match\\(";

    private record Outcome(int status, String output, String errors) {}

    @TempDir
    Path folder;

    private Path checkout;
    private Path launcher;
    private Path project;

    @BeforeEach
    void checkOut() throws IOException {
        checkout = folder.resolve("mes outils/dépôt cloné");
        launcher = checkout.resolve("sledlens");
        project = TestData.copy("demo", folder.resolve("carnet d'ordres exécutés"));
        copyToCheckout("sledlens", "server/jvm.options");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C.UTF-8", "C", "", "xx_XX.UTF-8"})
    void readsAccentedPathsInAnyLocale(String locale) throws IOException {
        copyToCheckout(JAR);

        Outcome outcome = run(Map.of("LANG", locale), launcher, "show", project + "/demo");

        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.output()).containsPattern(LENS);
        assertThat(outcome.status()).isZero();
    }

    @Test
    void passesOnTheExitStatus() throws IOException {
        copyToCheckout(JAR);

        Outcome outcome = run(Map.of(), linkToLauncher(), "show", "no such file");

        assertThat(outcome.errors()).contains("no such file").hasLineCount(1);
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void startsWhateverOptionsAreSetForOtherJavaPrograms() throws IOException {
        copyToCheckout(JAR);
        Map<String, String> options = Map.of(
                "JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Xmx16m -verbose:gc -javaagent:absent.jar",
                "_JAVA_OPTIONS", "-XX:+UseParallelGC",
                "JDK_JAVA_OPTIONS", "-Xmx256m -XshowSettings:vm");

        Outcome outcome = run(options, launcher, "show", "demo");

        assertThat(outcome.output()).containsPattern(LENS).doesNotContain("[gc]");
        assertThat(outcome.errors()).contains("Max. Heap Size: 256.00M");
    }

    @Test
    void aClassArchiveIsMadeAndUsedAndABadOneCostsOnlyTime() throws IOException {
        copyToCheckout(JAR);
        Path archive = checkout.resolve("server/target/sledlens.jsa");
        assertThat(run(Map.of(), launcher, "--version").output())
                .startsWith("sledlens ")
                .hasLineCount(1);

        Outcome shared = run(
                Map.of("JDK_JAVA_OPTIONS", "-Xshare:on -XX:+PrintCommandLineFlags -XX:+DisplayVMOutputToStderr"),
                launcher,
                "show",
                "demo");
        assertThat(shared.output()).containsPattern(LENS);
        assertThat(shared.errors()).containsPattern("-XX:SharedArchiveFile=.*sledlens.jsa");
        Outcome expected = new Outcome(0, shared.output(), "");
        byte[] whole = Files.readAllBytes(archive);
        FileTime made = Files.getLastModifiedTime(archive);

        // Of another Java: only the JVM can tell, and the archive makes way for a new one.
        Files.delete(archive);
        Files.setLastModifiedTime(Files.write(archive, new byte[4096]), made);
        assertThat(run(Map.of(), launcher, "show", "demo")).isEqualTo(expected);
        assertThat(archive).doesNotExist();

        // Cut short, and the new one cannot be written.
        Files.write(archive, Arrays.copyOf(whole, whole.length / 4));
        Files.createDirectory(archive.resolveSibling("sledlens.jsa.list"));
        assertThat(run(Map.of(), launcher, "show", "demo")).isEqualTo(expected);
    }

    @Test
    void noticesAJarThatIsOlderThanASource() throws IOException {
        copyToCheckout(JAR, "server/pom.xml");
        Path bin = Files.createDirectory(folder.resolve("bin"));
        String maven = "#!/bin/sh\necho built\ncp '" + TestData.REPOSITORY.resolve(JAR) + "' target\n";
        assertThat(Files.writeString(bin.resolve("mvn"), maven).toFile().setExecutable(true))
                .isTrue();
        Map<String, String> path = Map.of("PATH", bin + ":" + System.getenv("PATH"));
        Files.setLastModifiedTime(checkout.resolve("server/pom.xml"), FileTime.fromMillis(0));
        Files.setLastModifiedTime(checkout.resolve(JAR), FileTime.fromMillis(1000));
        assertThat(run(path, launcher, "status").errors()).isEmpty();

        Files.createFile(
                Files.createDirectories(checkout.resolve("server/src/main")).resolve("New.java"));
        Outcome outcome = run(path, launcher, "show", "demo");

        assertThat(outcome.errors()).startsWith("sledlens: building").contains("built");
        assertThat(outcome.output()).containsPattern(LENS).doesNotContain("built");
        assertThat(run(path, launcher, "status").errors()).isEmpty();
    }

    @Test
    void namesAMissingJava() throws IOException {
        Outcome outcome = run(Map.of("JAVA_HOME", folder.toString()), launcher, "--version");

        assertThat(outcome.errors()).contains(folder + "/bin/java was not found", "Java 17");
        assertThat(outcome.output()).isEmpty();
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void namesAMissingMaven() throws IOException {
        Outcome outcome = run(Map.of("PATH", folder.toString()), launcher, "--version");

        assertThat(outcome.errors()).contains("install Maven").hasLineCount(1);
        assertThat(outcome.output()).isEmpty();
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    @Tag("toolchain")
    void buildsAMissingJarWithNothingOnStandardOutputAndNoColour() throws IOException {
        copyToCheckout("pom.xml", ".mvn", "server/pom.xml", "server/src/main");
        Path link = linkToLauncher();

        Outcome first = run(Map.of(), link, "show", "demo");
        Outcome second = run(Map.of(), link, "show", "demo");

        assertThat(first.errors()).startsWith("sledlens: building").doesNotContain("\033");
        assertThat(first.output()).as(first.errors()).containsPattern(LENS).isEqualTo(second.output());
        assertThat(second.errors()).isEmpty();
    }

    @Test
    @Tag("toolchain")
    void aFailedBuildSaysWhyOnStandardError() throws IOException {
        Files.writeString(checkout.resolve("server/pom.xml"), "<project");

        Outcome outcome = run(Map.of(), launcher, "--version");

        assertThat(outcome.errors()).contains("pom.xml").doesNotContain("\033", "jarfile");
        assertThat(outcome.output()).isEmpty();
        assertThat(outcome.status()).isEqualTo(1);
    }

    /** An absolute link to a relative one, by way of a linked folder, where ".." is not what the path suggests. */
    private Path linkToLauncher() throws IOException {
        Path bin = Files.createDirectory(checkout.resolveSibling("bin"));
        Files.createSymbolicLink(bin.resolve("sledlens"), bin.relativize(launcher));
        Path linkedBin = Files.createSymbolicLink(folder.resolve("linked bin"), bin);
        return Files.createSymbolicLink(folder.resolve("sl"), linkedBin.resolve("sledlens"));
    }

    private void copyToCheckout(String... paths) throws IOException {
        for (String path : paths) {
            try (Stream<Path> files = Files.walk(TestData.REPOSITORY.resolve(path))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path copy = checkout.resolve(TestData.REPOSITORY.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
    }

    private Outcome run(Map<String, String> environment, Path program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, program.toString());
        Path output = folder.resolve("stdout");
        Path errors = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        // Java announces its *_OPTIONS on standard error, and the outer Maven's variables point at the real checkout.
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("LANG|LC_.*|.*JAVA.*_OPTIONS|MAVEN_(PROJECTBASEDIR|CMD_LINE_ARGS)"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        int status = builder.start().onExit().join().exitValue();
        return new Outcome(status, Files.readString(output), Files.readString(errors));
    }
}
