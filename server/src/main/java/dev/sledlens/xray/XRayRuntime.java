package dev.sledlens.xray;

import dev.sledlens.binary.BinaryFile;

/** Recognises the library that patches sleds and writes logs. */
public final class XRayRuntime {
    private XRayRuntime() {}

    /** A stripped program still has the name of the variable that the runtime reads. */
    public static boolean isIn(BinaryFile file) {
        return file.mentionsSymbol("__xray_init")
                || file.sections(".rodata").stream().anyMatch(data -> data.holds("XRAY_OPTIONS\0"));
    }

    /** A hint that costs no read: on ELF the runtime starts from a section that few other programs have. */
    public static boolean hasStartupHook(BinaryFile file) {
        return file.section(".preinit_array") != null;
    }
}
