package dev.sledlens.fuzz;

final class ItaniumTarget extends SymbolFuzzing {
    ItaniumTarget() {
        super("cpp", "written");
    }
}
