package com.intellij.openapi.application;

public class ApplicationManager {
    public static native Application getApplication();
}
