package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellFilesTest {
    @Test
    void choicesAreCompletedAsTheManualSpellsThem(@TempDir Path share) throws IOException {
        ShellFiles.main(new String[] {share.toString()});

        assertThat(share.resolve("bash-completion/completions/sledlens"))
                .content()
                .contains("\"total\" \"self\" \"calls\" \"max\"", "\"folded\" \"pprof\"");
    }
}
