package dev.sledlens.desugar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.bytes.Parallel;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LambdaDesugaringTest {
    private static final String FORMS =
            """
            import java.util.*;
            import java.util.function.*;

            public class Forms {
                private final String word;

                private Forms(String word) { this.word = word; }
                private String twice() { return word + word; }
                private static long widened(long number) { return number + 1; }

                interface Greeter {
                    default Supplier<String> greeting() { return () -> "hello " + name(); }
                    String name();
                }

                class Inner {
                    Supplier<String> outer() { return Forms.this::twice; }
                }

                public static List<Object> run() {
                    long wide = 1L << 40;
                    double half = 0.5;
                    List<Object> all = new ArrayList<>();
                    Consumer<Object> droppingResult = all::add;
                    droppingResult.accept(((IntToDoubleFunction) n -> wide + half + n).applyAsDouble(2));
                    Forms made = ((Function<String, Forms>) Forms::new).apply("ab");
                    all.add(made.new Inner().outer().get());
                    all.add(((Function<CharSequence, Integer>) CharSequence::length).apply("four"));
                    all.add(((Function<Integer, Long>) Forms::widened).apply(6));
                    all.add(((ToLongFunction<Character>) Forms::widened).applyAsLong('A'));
                    all.add(((IntToLongFunction) Forms::widened).applyAsLong(-3));
                    all.add(((IntSupplier) List.of(9).iterator()::next).getAsInt());
                    all.add(((IntFunction<int[]>) int[]::new).apply(3).length);
                    all.add(((Greeter) () -> "you").greeting().get());
                    return all;
                }
            }
            """;

    private Path classes;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        classes = folder.resolve("classes");
    }

    @Test
    void everyFormOfLambdaKeepsItsMeaningAlsoAfterASecondRun() throws Exception {
        compile(FORMS);
        for (int run = 0; run < 2; run++) {
            desugar();
            assertThat(classes.resolve("Forms.class")).content(ISO_8859_1).doesNotContain("LambdaMetafactory");
            assertFormsWork();
        }
    }

    @Test
    void aRunThatStoppedAfterTheNestHostIsCompleted() throws Exception {
        compile(FORMS);
        Path inner = classes.resolve("Forms$Inner.class");
        byte[] compiled = Files.readAllBytes(inner);
        desugar();
        byte[] host = Files.readAllBytes(classes.resolve("Forms.class"));
        Files.write(inner, compiled);
        desugar();
        assertThat(classes.resolve("Forms.class")).hasBinaryContent(host);
        assertFormsWork();
    }

    @Test
    void theClassesOfLambdasThatAreGoneAreDeleted() throws IOException {
        compile(FORMS);
        desugar();
        assertThat(classes.resolve("Forms$Lambda-1.class")).exists();
        Files.delete(classes.resolve("Forms$Inner.class"));
        compile("class Forms {}");
        desugar();
        assertThat(classes).isDirectoryNotContaining("glob:**Lambda-*");
    }

    private void compile(String source) throws IOException {
        Path file = Files.writeString(classes.resolveSibling("Forms.java"), source);
        String[] arguments = {"--release", "17", "-d", classes.toString(), file.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
    }

    private void desugar() throws IOException {
        LambdaDesugaring.main(new String[] {classes.toString()});
    }

    private void assertFormsWork() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            assertThat(loader.loadClass("Forms").getMethod("run").invoke(null))
                    .hasToString("[1.0995116277785E12, abab, 4, 7, 66, -2, 9, 3, hello you]");
        }
    }

    @Test
    void theBuildHasRewrittenTheServer() throws IOException {
        try (var compiled = Parallel.class.getResourceAsStream("Parallel.class")) {
            assertThat(compiled).asString(ISO_8859_1).contains("lambda$").doesNotContain("LambdaMetafactory");
        }
    }
}
