package dev.sledlens.probes;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;

/** Reads a section of DOF. Mach-O has one DOF in each; an ELF linker joins those of all its inputs. */
final class DofSection {
    private final ByteSource bytes;
    private final DofAddresses addresses;

    DofSection(ByteSource bytes, DofAddresses addresses) {
        this.bytes = bytes;
        this.addresses = addresses;
    }

    /** Each DOF is found by its magic number, so that a wrong size in one cannot hide the next. */
    void read(ProbeCollector collector) {
        DofBudget budget = new DofBudget(bytes);
        byte[] all = bytes.bytes(0, (int) bytes.size());
        for (int start = 0, next; start < all.length; start = next) {
            next = start + 1;
            while (next < all.length && !Dof.startsAt(all, next)) {
                next++;
            }
            try {
                Dof dof = new Dof(bytes, start, budget);
                readProviders(dof, collector);
                for (int padding = (int) dof.end(); padding < next; padding++) {
                    if (all[padding] != 0) {
                        throw dof.error(padding, Dof.NO_HEADER);
                    }
                }
            } catch (BadInputException damage) {
                collector.report(damage);
            }
        }
    }

    private void readProviders(Dof dof, ProbeCollector collector) {
        boolean any = false;
        for (int index = 0; index < dof.tableCount(); index++) {
            if (dof.type(index) == Dof.PROVIDER) {
                any = true;
                try {
                    new DofProvider(dof, index, addresses).read(collector);
                } catch (BadInputException damage) {
                    collector.report(damage);
                }
            }
        }
        if (!any) {
            throw dof.error(dof.start(), "damaged: the DOF describes no provider");
        }
    }
}
