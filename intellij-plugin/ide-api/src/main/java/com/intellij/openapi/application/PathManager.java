package com.intellij.openapi.application;

import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

public final class PathManager {
    private PathManager() {}

    public static @Nullable String getJarPathForClass(Class<?> type) {
        return Path.of(URI.create(
                        type.getProtectionDomain().getCodeSource().getLocation().toString()))
                .toString();
    }
}
