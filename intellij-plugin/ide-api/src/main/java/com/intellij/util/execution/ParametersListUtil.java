package com.intellij.util.execution;

import java.util.List;

public final class ParametersListUtil {
    private ParametersListUtil() {}

    public static native List<String> parse(String line);
}
