package dev.sledlens.fuzz;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.stored.ChromeDoubts;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.util.List;

final class DoubtListTarget implements FuzzTarget {
    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(List.of(TestData.path("recorded/version-1/shop.chrome.json")));
    }

    @Override
    public void parse(byte[] input) {
        ChromeDoubts.read(ByteSource.of("input", input)).doubts().forEach(ChromeDoubts.Entry::doubt);
    }
}
