package dev.sledlens.text;

/** How counts, addresses and times are written. */
public final class Words {
    public static final String DOT = " · ";

    private static final String[] SIZE_UNITS = {" kB", " MB", " GB", " TB"};
    private static final String[] TIME_UNITS = {" ns", " µs", " ms", " s"};

    private Words() {}

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String hex(long address) {
        return "0x" + Long.toHexString(address);
    }

    /** Such as "7%". What is not nothing is at least "<1%". */
    public static String percent(double fraction) {
        long percent = Math.round(fraction * 100);
        return percent == 0 && fraction > 0 ? "<1%" : percent + "%";
    }

    /** Such as "640 bytes" or "12.8 MB". */
    public static String bytes(long count) {
        int unit = 0;
        double value = (double) count;
        for (; value >= 999.95 && unit < SIZE_UNITS.length; unit++) {
            value /= 1000;
        }
        return unit == 0 ? count(count, "byte") : Math.round(value * 10) / 10.0 + SIZE_UNITS[unit - 1];
    }

    /** Such as "381 ns", "1.9 µs" or "120 ms". */
    public static String duration(double seconds) {
        double value = seconds * 1e9;
        int unit = 0;
        for (; value >= 999.5 && unit < TIME_UNITS.length - 1; unit++) {
            value /= 1000;
        }
        long tenths = Math.round(value * 10);
        return (unit == 0 || tenths >= 1000 ? Long.toString(Math.round(value)) : tenths / 10 + "." + tenths % 10)
                + TIME_UNITS[unit];
    }
}
