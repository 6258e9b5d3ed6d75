package dev.sledlens.testing;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Starts each test in a folder with the source of testdata/recorded's shop, not yet built. */
public abstract class ShopCheckout {
    @TempDir
    protected Path folder;

    protected Project project;

    @BeforeEach
    protected void checkOut() throws IOException {
        project = new Project(folder).add("recorded/shop.c");
    }

    /** A run of the first build, in which each price takes a millisecond. */
    protected static FixedRun shopRun() {
        return FixedRun.shop(FixedRun.SHOP, 1000).ofBuild(BuildIds.of("recorded/shop"));
    }
}
