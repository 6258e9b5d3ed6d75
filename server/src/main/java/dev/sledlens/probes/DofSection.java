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

    void read(Findings findings) {
        DofBudget budget = new DofBudget(bytes);
        long offset = 0;
        while (offset < bytes.size()) {
            try {
                Dof dof = new Dof(bytes, offset, budget);
                readProviders(dof, findings);
                offset = dof.end();
                while (offset < bytes.size() && bytes.bytes(offset, 1)[0] == 0) {
                    offset++;
                }
            } catch (BadInputException damage) {
                findings.report(damage);
                do {
                    offset++;
                } while (offset < bytes.size() && !Dof.startsAt(bytes, offset));
            }
        }
    }

    private void readProviders(Dof dof, Findings findings) {
        boolean any = false;
        for (int index = 0; index < dof.tableCount(); index++) {
            if (dof.type(index) == Dof.PROVIDER) {
                any = true;
                try {
                    new DofProvider(dof, index, addresses).read(findings);
                } catch (BadInputException damage) {
                    findings.report(damage);
                }
            }
        }
        if (!any) {
            throw dof.error(dof.start(), "damaged: the DOF describes no provider");
        }
    }
}
