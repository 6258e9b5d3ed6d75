package dev.sledlens.fuzz;

import java.io.IOException;
import java.util.List;

final class ArchiveTarget extends ContainerFuzzing {
    @Override
    public List<byte[]> seeds() throws IOException {
        return fixtures("elf/gnu.a", "elf/bsd.a", "elf/thin.a", "elf/mixed.a", "macho/arm64/libscale.a");
    }
}
