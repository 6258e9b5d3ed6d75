package dev.sledlens.fuzz;

import java.io.IOException;
import java.util.List;

final class MachOTarget extends ContainerFuzzing {
    @Override
    public List<byte[]> seeds() throws IOException {
        return fixtures(
                "macho/x86_64/app",
                "macho/x86_64/obj/main.o",
                "macho/arm64/obj/scale.o",
                "macho/arm64/app.dSYM/Contents/Resources/DWARF/app",
                "macho/universal.a");
    }
}
