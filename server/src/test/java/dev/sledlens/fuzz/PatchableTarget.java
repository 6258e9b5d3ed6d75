package dev.sledlens.fuzz;

import dev.sledlens.patchable.PatchableEntries;

final class PatchableTarget extends MechanismFuzzing {
    PatchableTarget() {
        super(new PatchableEntries(), "jobs-patchable", "jobs-clang", "jobs-aarch64", "jobs-riscv");
    }
}
