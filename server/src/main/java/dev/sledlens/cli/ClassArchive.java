package dev.sledlens.cli;

import java.io.File;

/**
 * The JVM's archive of parsed classes, which halves the time to start. The launcher and the clients make it when it is
 * missing, and name it in a system property when they pass it to Java.
 */
final class ClassArchive {
    private ClassArchive() {}

    /** Only the JVM can tell that an archive is damaged, or is of another jar or Java. The next start then makes one. */
    static void deleteIfRefused() {
        String archive = System.getProperty("sledlens.classArchive");
        if (archive != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
            var unused = new File(archive).delete();
        }
    }
}
