package dev.sledlens.bytes;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PagedCursorTest {
    @Test
    void readsAcrossPagesAndAfterTheirEvictionWhatTheSourceHolds() {
        Random random = new Random(1);
        byte[] bytes = new byte[16 * 1000 + 5];
        random.nextBytes(bytes);
        bytes[bytes.length - 1] = 0;
        Cursor cursor = Cursor.paged(ByteSource.of("file", bytes), LITTLE_ENDIAN, 16);

        for (int i = 0; i < 5000; i++) {
            int at = random.nextInt(bytes.length - 8);
            assertThat(cursor.seek(at).u64())
                    .isEqualTo(ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getLong(at));
            int end = at + 8;
            while (bytes[end] != 0) {
                end++;
            }
            assertThat(cursor.stringBytes()).isEqualTo(Arrays.copyOfRange(bytes, at + 8, end));
        }
        assertThat(cursor.seek(bytes.length).bytes(0)).isEmpty();
        assertThatThrownBy(() -> cursor.seek(bytes.length - 3).u32()).isInstanceOf(BadInputException.class);
    }
}
