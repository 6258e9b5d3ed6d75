package dev.sledlens.intellij;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks our declarations of the platform against Debian's libintellij-platform-api-java and libintellij-core-java. */
@Tag("toolchain")
class RealPlatformTest {
    private static final List<String> PLATFORM =
            List.of("/usr/share/java/intellij-platform-api.jar", "/usr/share/java/intellij-core.jar");
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Path DECLARATIONS = Path.of("ide-api/src/main/java/com/intellij");

    /** Debian builds part of a platform of 2018. These types were read in the IDE's source instead. */
    private static final List<String> NOT_IN_DEBIAN = List.of(
            "CodeVisionEntry",
            "ExecutionException",
            "FileChooser",
            "FileChooserDescriptor",
            "GeneralCommandLine",
            "IPopupChooserBuilder",
            "InputValidator",
            "JBPopup",
            "JBPopupFactory",
            "KillableColoredProcessHandler",
            "Messages",
            "RunContentExecutor",
            "StatusBar",
            "StatusBarWidget",
            "StatusBarWidgetFactory",
            "ToolWindow",
            "ToolWindowManager",
            "TrustedProjects",
            "WindowManager");

    /** A type that the real platform lacks would be taken from the declarations, and so be compared with itself. */
    @Test
    void everyOtherDeclaredTypeIsInTheRealPlatform() throws IOException {
        List<String> real = new ArrayList<>();
        for (String jar : PLATFORM) {
            try (ZipFile zip = new ZipFile(jar)) {
                zip.stream().forEach(entry -> real.add(entry.getName()));
            }
        }

        assertThat(InstalledPlugin.files(DECLARATIONS))
                .filteredOn(file -> !real.contains("com/intellij/" + file.replace(".java", ".class")))
                .map(file -> Path.of(file).getFileName().toString().replace(".java", ""))
                .containsExactlyInAnyOrderElementsOf(NOT_IN_DEBIAN);
    }

    /** Equal bytes mean that each call has the real descriptor and the real kind: static, virtual or interface. */
    @Test
    void thePluginCompilesToTheSameClassesAgainstTheRealPlatform(@TempDir Path declared, @TempDir Path real)
            throws IOException {
        compile(List.of(), declared);
        compile(PLATFORM, real);

        assertThat(InstalledPlugin.files(real))
                .hasSizeGreaterThanOrEqualTo(InstalledPlugin.files(SOURCES).size())
                .allSatisfy(file -> assertThat(real.resolve(file)).hasSameBinaryContentAs(declared.resolve(file)));
    }

    private static void compile(List<String> firstOnClassPath, Path into) throws IOException {
        List<String> classPath = new ArrayList<>(firstOnClassPath);
        classPath.add(System.getProperty("java.class.path"));
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", into.toString(), "-cp", String.join(File.pathSeparator, classPath)));
        InstalledPlugin.files(SOURCES)
                .forEach(file -> arguments.add(SOURCES.resolve(file).toString()));
        assertThat(firstOnClassPath).allMatch(jar -> Files.isRegularFile(Path.of(jar)), "is installed");

        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new));

        assertThat(status).as(messages.toString()).isZero();
    }
}
