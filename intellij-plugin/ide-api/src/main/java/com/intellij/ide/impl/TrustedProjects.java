package com.intellij.ide.impl;

import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Key;

public final class TrustedProjects {
    private static final Key<Boolean> TRUSTED = Key.create("trusted");

    private TrustedProjects() {}

    public static boolean isTrusted(Project project) {
        return Boolean.TRUE.equals(project.getUserData(TRUSTED));
    }

    public static void setTrusted(Project project, boolean trusted) {
        project.putUserData(TRUSTED, trusted);
    }
}
