package dev.sledlens.fuzz;

import dev.sledlens.kernel.Tracepoints;

final class TracepointTarget extends MechanismFuzzing {
    TracepointTarget() {
        super(new Tracepoints(), "vmlinux", "driver.ko");
    }
}
