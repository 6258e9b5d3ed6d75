package com.intellij.openapi.ui.popup;

import com.intellij.util.Consumer;
import com.intellij.util.Function;

public interface IPopupChooserBuilder<T> {
    IPopupChooserBuilder<T> setTitle(String title);

    IPopupChooserBuilder<T> setNamerForFiltering(Function<? super T, String> namer);

    IPopupChooserBuilder<T> setItemChosenCallback(Consumer<? super T> callback);

    JBPopup createPopup();
}
