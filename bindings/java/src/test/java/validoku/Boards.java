package validoku;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.function.Executable;

/** Boards and checks that the tests share. */
final class Boards {
    static final String PUZZLE =
            "63........2.....4....2..15.....839...7.1.94..5..4...8...2.5.......8..........16.3";
    static final String SOLUTION =
            "634915872125678349789234156241583967876129435593467281412356798367892514958741623";
    static final String TWO_SOLUTIONS =
            "..4915872125678349789234156241583967876129435593467281412356798..7892514958741623";
    static final String UNSOLVABLE = ".".repeat(62) + "9.........12345678.";
    static final String EMPTY = ".".repeat(81);

    private Boards() {
    }

    /** Reads a line with no help from the code under test. */
    static int[][] rows(String line) {
        int side = (int) Math.sqrt(line.length());
        int[][] rows = new int[side][side];
        for (int index = 0; index < line.length(); index++) {
            rows[index / side][index % side] = Math.max(0, Character.digit(line.charAt(index), 36));
        }
        return rows;
    }

    static char[][] symbols(String line) {
        return Arrays.stream(line.split("(?<=\\G.{9})"))
                .map(String::toCharArray)
                .toArray(char[][]::new);
    }

    static byte[] flat(String... lines) {
        String all = String.join("", lines);
        ByteBuffer cells = ByteBuffer.allocate(all.length());
        all.chars().forEach(symbol -> cells.put((byte) Math.max(0, Character.digit(symbol, 36))));
        return cells.array();
    }

    static void assertRefused(String expected, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call).getMessage();
        assertTrue(message.contains(expected), message);
    }
}
