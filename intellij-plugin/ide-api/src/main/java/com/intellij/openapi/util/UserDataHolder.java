package com.intellij.openapi.util;

import org.jspecify.annotations.Nullable;

public interface UserDataHolder {
    <T> @Nullable T getUserData(Key<T> key);

    <T> void putUserData(Key<T> key, @Nullable T value);
}
