import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The rule check in plain Java, and a test of it. Put your own method in place of isValidSudoku,
 * and run this from the top of the repository. It needs nothing but a JDK.
 *
 * <pre>java bindings/java/examples/PlainSudoku.java</pre>
 */
public final class PlainSudoku {
    private PlainSudoku() {
    }

    /** Whether no digit stands twice in a row, a column or a box. 0 is an empty cell. */
    public static boolean isValidSudoku(int[][] board) {
        boolean[][] inRow = new boolean[9][9];
        boolean[][] inColumn = new boolean[9][9];
        boolean[][] inBox = new boolean[9][9];
        for (int row = 0; row < 9; row++) {
            for (int column = 0; column < 9; column++) {
                if (board[row][column] == 0) {
                    continue;
                }
                int digit = board[row][column] - 1;
                int box = row / 3 * 3 + column / 3;
                if (inRow[row][digit] || inColumn[column][digit] || inBox[box][digit]) {
                    return false;
                }
                inRow[row][digit] = true;
                inColumn[column][digit] = true;
                inBox[box][digit] = true;
            }
        }
        return true;
    }

    // Everything below is the test, and can stay as it is.

    /** Tries the method on each classic board, and shows those that it gets wrong. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments.length > 0 ? arguments[0] : "testdata/rules.tsv");
        List<String> lines = Files.readAllLines(file);
        int tried = 0;
        int wrong = 0;
        for (String line : lines.subList(1, lines.size())) {
            // The fields: name, board, boxes, rules, regions, verdict, conflicts.
            String[] fields = line.split("\t");
            if (fields[1].length() == 81 && (fields[2] + fields[3] + fields[4]).equals("---")) {
                tried++;
                wrong += isJudgedRightly(fields[0], fields[1], fields[6]) ? 0 : 1;
            }
        }
        System.out.println((tried - wrong) + " of " + tried + " boards were judged rightly.");
        System.exit(tried > 0 && wrong == 0 ? 0 : 1);
    }

    private static boolean isJudgedRightly(String name, String cells, String conflicts) {
        String expected = String.valueOf(conflicts.equals("-"));
        String found;
        try {
            found = String.valueOf(isValidSudoku(toBoard(cells)));
        } catch (RuntimeException thrown) {
            found = thrown.toString();
        }
        if (found.equals(expected)) {
            return true;
        }
        System.out.println("Board \"" + name + "\" gave " + found + ", but should give " + expected
                + ": " + reason(conflicts) + ".");
        for (int row = 0; row < 9; row++) {
            String[] symbols = cells.substring(row * 9, row * 9 + 9).split("");
            System.out.println("    " + String.join(" ", symbols));
        }
        return false;
    }

    private static int[][] toBoard(String cells) {
        int[][] board = new int[9][9];
        for (int index = 0; index < 81; index++) {
            char symbol = cells.charAt(index);
            board[index / 9][index % 9] = symbol == '.' ? 0 : symbol - '0';
        }
        return board;
    }

    /** Puts the first of a list such as "row:1:7:r1c1,r1c8" into words. */
    private static String reason(String conflicts) {
        if (conflicts.equals("-")) {
            return "no digit repeats";
        }
        String[] parts = conflicts.split(" ")[0].split(":");
        return parts[2] + " repeats in " + parts[0] + " " + parts[1] + ", at " + parts[3];
    }
}
