package dev.sledlens.intellij;

import com.intellij.ide.impl.TrustedProjects;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Key;
import java.util.HashMap;
import java.util.Map;

final class TestProject implements Project {
    private final Map<Key<?>, Object> data = new HashMap<>();

    TestProject(boolean trusted) {
        TrustedProjects.setTrusted(this, trusted);
    }

    @Override
    public boolean isDisposed() {
        return false;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T> T getUserData(Key<T> key) {
        return (T) data.get(key);
    }

    @Override
    public <T> void putUserData(Key<T> key, T value) {
        data.put(key, value);
    }
}
