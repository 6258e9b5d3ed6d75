package dev.sledlens.fuzz;

import java.io.IOException;
import java.util.List;

final class ElfTarget extends ContainerFuzzing {
    @Override
    public List<byte[]> seeds() throws IOException {
        return fixtures(
                "elf/app",
                "elf/app.zlib",
                "elf/app.zstd",
                "elf/app.zlib-gnu",
                "elf/main.o",
                "targets/arm.o",
                "targets/mips64.o",
                "targets/riscv32-crel.o",
                "targets/loongarch64.o",
                "targets/aarch64-zstd.o");
    }
}
