package dev.sledlens.fuzz;

import dev.sledlens.mcount.McountSites;

final class McountTarget extends MechanismFuzzing {
    McountTarget() {
        super(new McountSites(), "jobs-mcount", "jobs-shared.so", "driver.ko");
    }
}
