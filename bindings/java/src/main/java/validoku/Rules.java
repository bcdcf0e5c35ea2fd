package validoku;

import java.util.Arrays;

/**
 * What must hold each digit once, besides the rows and columns. Rules are immutable, and fit
 * themselves to each board's side.
 */
public final class Rules {
    /** Ordinary Sudoku: the squarest boxes, lying wide, such as 2x3, 3x3 and 3x4. */
    public static final Rules STANDARD = new Rules("standard - - -");

    private static final String ABSENT = "-";
    private static final int BOXES = 0;
    private static final int REGIONS = 1;
    private static final int DIAGONALS = 2;
    private static final int WINDOWS = 3;

    private final char[] line;

    Rules(String line) {
        this.line = line.toCharArray();
    }

    /**
     * {@return these rules with boxes of another shape}
     *
     * @param rows a box's height
     * @param columns a box's width
     */
    public Rules withBoxes(int rows, int columns) {
        if (rows < 1 || columns < 1) {
            throw new IllegalArgumentException("a box cannot be " + rows + "x" + columns);
        }
        return with(BOXES, rows + "x" + columns).with(REGIONS, ABSENT);
    }

    /** {@return these rules with no boxes, as in a Latin square} */
    public Rules withoutBoxes() {
        return with(BOXES, "none").with(REGIONS, ABSENT);
    }

    /**
     * {@return these rules with jigsaw regions in place of the boxes}
     *
     * @param map one label a cell, row by row: characters, or words between spaces or commas
     * @throws IllegalArgumentException if a region does not have one cell for each digit
     */
    public Rules withRegions(String map) {
        String regions = new Reply(Native.regions(map.toCharArray())).text();
        return with(BOXES, "jigsaw").with(REGIONS, regions);
    }

    /** {@return these rules with both long diagonals too} */
    public Rules withDiagonals() {
        return with(DIAGONALS, "diagonal");
    }

    /** {@return these rules with the windows of windoku too} */
    public Rules withWindows() {
        return with(WINDOWS, "windoku");
    }

    /** The four words that {@code rules.rs} reads, which must not be changed. */
    char[] line() {
        return line;
    }

    private Rules with(int position, String word) {
        String[] words = new String(line).split(" ");
        words[position] = word;
        return new Rules(String.join(" ", words));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules rules && Arrays.equals(line, rules.line);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(line);
    }

    @Override
    public String toString() {
        return "Rules[" + new String(line).replace(" " + ABSENT, "") + "]";
    }
}
