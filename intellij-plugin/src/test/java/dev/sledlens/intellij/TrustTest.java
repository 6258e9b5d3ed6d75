package dev.sledlens.intellij;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.intellij.ide.impl.TrustedProjects;
import org.junit.jupiter.api.Test;

class TrustTest {
    private final SledlensServerFactory factory = new SledlensServerFactory();
    private final TestProject project = new TestProject(false);

    @Test
    void nothingStartsInAnUntrustedProjectEvenIfTheServerIsEnabled() {
        factory.setEnabled(true, project);

        assertThat(factory.isEnabled(project)).isFalse();
        assertThatThrownBy(() -> factory.createConnectionProvider(project)).hasMessageContaining("not trusted");
    }

    @Test
    void onceTrustedTheServerIsEnabledUntilTheUserDisablesIt() {
        TrustedProjects.setTrusted(project, true);
        assertThat(factory.isEnabled(project)).isTrue();

        factory.setEnabled(false, project);
        assertThat(factory.isEnabled(project)).isFalse();
        assertThat(factory.isEnabled(new TestProject(true))).isTrue();
    }
}
