package dev.sledlens.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.source.SourceText;
import dev.sledlens.testing.TestClient;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentsTest {
    @Test
    void theEditorIsFollowedWhileADiskHangs(@TempDir Path folder) {
        CompletableFuture<Boolean> reached = new CompletableFuture<>();
        CompletableFuture<Path> diskAnswers = new CompletableFuture<>();
        Path hanging = (Path) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Path.class}, (self, method, arguments) -> {
                    if (method.getName().equals("hashCode")) {
                        return 1;
                    }
                    reached.complete(true);
                    return diskAnswers.join();
                });
        Documents documents = new Documents(Parallel::start);
        Path other = folder.resolve("other.c");
        try {
            SourceText edited = TestClient.answer(CompletableFuture.supplyAsync(
                    () -> {
                        documents.open(hanging, "int a;");
                        reached.join();
                        documents.saved(hanging);
                        documents.open(other, "int b;");
                        documents.edit(other, text -> text.edit(0, 4, 0, 5, "c"));
                        return documents.inEditor(other).text();
                    },
                    Parallel::start));

            assertThat(edited.line(0)).isEqualTo("int c;");
        } finally {
            diskAnswers.complete(folder.resolve("slow.c"));
        }
    }
}
