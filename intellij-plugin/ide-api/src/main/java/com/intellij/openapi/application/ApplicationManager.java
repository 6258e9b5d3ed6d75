package com.intellij.openapi.application;

public class ApplicationManager {
    /** A test has no window to update, so the work is dropped. */
    public static Application getApplication() {
        return work -> {};
    }
}
