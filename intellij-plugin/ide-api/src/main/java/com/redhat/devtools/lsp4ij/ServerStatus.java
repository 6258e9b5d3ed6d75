package com.redhat.devtools.lsp4ij;

public enum ServerStatus {
    started,
    stopping
}
