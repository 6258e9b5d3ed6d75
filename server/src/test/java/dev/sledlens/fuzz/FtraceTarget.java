package dev.sledlens.fuzz;

import dev.sledlens.kernel.FtraceSites;

final class FtraceTarget extends MechanismFuzzing {
    FtraceTarget() {
        super(new FtraceSites(), "vmlinux", "vmlinux-arm64", "driver.ko", "driver-arm64.ko");
    }
}
