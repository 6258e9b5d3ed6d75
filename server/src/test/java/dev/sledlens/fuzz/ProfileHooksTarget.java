package dev.sledlens.fuzz;

import dev.sledlens.instrumentfunctions.ProfileHooks;

final class ProfileHooksTarget extends MechanismFuzzing {
    ProfileHooksTarget() {
        super(new ProfileHooks(), "jobs-hooks", "jobs-shared.so");
    }
}
