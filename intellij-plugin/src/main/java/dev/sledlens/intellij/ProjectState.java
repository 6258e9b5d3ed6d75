package dev.sledlens.intellij;

import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Key;
import dev.sledlens.intellij.Protocol.Report;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the plugin remembers while a project is open. */
final class ProjectState {
    private static final Key<ProjectState> KEY = Key.create("dev.sledlens.state");

    /** By the title of a dialog. */
    final Map<String, String> lastAnswers = new ConcurrentHashMap<>();

    /** False once the user has disabled the server in the Language Servers window. */
    volatile boolean enabled = true;

    /** Null while no server runs. */
    volatile @Nullable Report status;

    static synchronized ProjectState of(Project project) {
        ProjectState state = project.getUserData(KEY);
        if (state == null) {
            state = new ProjectState();
            project.putUserData(KEY, state);
        }
        return state;
    }
}
