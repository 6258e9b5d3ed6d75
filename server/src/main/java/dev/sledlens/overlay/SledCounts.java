package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.program.Program;
import dev.sledlens.text.Words;
import dev.sledlens.xray.SledTable;

/** The sleds of some functions, by kind. */
public final class SledCounts {
    private int entries;
    private int exits;
    private int tails;
    private int customEvents;
    private int typedEvents;
    private boolean logsArgument;
    private int always;
    private final int functions;

    public SledCounts(Program program, int... functions) {
        this.functions = functions.length;
        SledTable table = program.table();
        for (int function : functions) {
            always += table.alwaysInstrument(table.firstSled(function)) ? 1 : 0;
            for (int sled : program.sleds(function)) {
                switch (table.kind(sled)) {
                    case ENTRY -> entries++;
                    case LOG_ARGS_ENTRY -> {
                        entries++;
                        logsArgument = true;
                    }
                    case EXIT -> exits++;
                    case TAIL -> tails++;
                    case CUSTOM_EVENT -> customEvents++;
                    case TYPED_EVENT -> typedEvents++;
                }
            }
        }
    }

    boolean allAlways() {
        return always == functions;
    }

    /** Such as "1 entry · 2 exit · 1 tail · always-instrument". */
    public String text() {
        return entries + " entry" + DOT + exits + " exit" + DOT + tails + " tail"
                + (logsArgument ? DOT + "logs arg" : "")
                + (customEvents > 0 ? DOT + Words.count(customEvents, "custom event") : "")
                + (typedEvents > 0 ? DOT + Words.count(typedEvents, "typed event") : "")
                + (always > 0 ? DOT + "always-instrument" : "")
                + (always > 0 && !allAlways() ? " " + always + "/" + functions : "");
    }
}
