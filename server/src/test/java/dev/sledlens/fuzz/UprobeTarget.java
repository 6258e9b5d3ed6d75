package dev.sledlens.fuzz;

import dev.sledlens.uprobe.Uprobes;

final class UprobeTarget extends MechanismFuzzing {
    UprobeTarget() {
        super(new Uprobes(), "jobs-plain");
    }
}
