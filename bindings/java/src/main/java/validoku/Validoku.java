package validoku;

/** The rule check of a classic 9x9 board, as every tutorial declares it. */
public final class Validoku {
    private static final int SIDE = 9;
    /** What a row that cannot be packed becomes: 15 in each cell, which no valid board has. */
    private static final long BAD_ROW = -1;
    /** Above every digit, and still within four bits. */
    private static final int BAD_CELL = 15;
    /** A table, since a branch on each cell would be mispredicted half the time. */
    private static final byte[] DIGIT_OF_SYMBOL = digitsOfSymbols();

    private Validoku() {
    }

    /**
     * Tells whether no digit stands twice in a row, a column or a box. A valid board may still have
     * no solution; {@link Puzzle#isSolvable} tells.
     *
     * @param board nine rows of nine cells, each 1 to 9, or 0 for empty
     * @return false also for null, a null row, wrong dimensions or a value out of range
     */
    public static boolean isValidSudoku(int[][] board) {
        return board != null && board.length == SIDE && Native.areValidRows(
                pack(board[0]), pack(board[1]), pack(board[2]),
                pack(board[3]), pack(board[4]), pack(board[5]),
                pack(board[6]), pack(board[7]), pack(board[8]));
    }

    /**
     * Tells whether no digit stands twice in a row, a column or a box.
     *
     * @param board nine rows of nine cells, each {@code '1'} to {@code '9'}, or {@code '.'} for
     *     empty
     * @return false also for null, a null row, wrong dimensions or any other character
     */
    public static boolean isValidSudoku(char[][] board) {
        return board != null && board.length == SIDE && Native.areValidRows(
                pack(board[0]), pack(board[1]), pack(board[2]),
                pack(board[3]), pack(board[4]), pack(board[5]),
                pack(board[6]), pack(board[7]), pack(board[8]));
    }

    /** Lays a row out as {@link Native#areValidRows} takes it. */
    private static long pack(int[] row) {
        if (row == null || row.length != SIDE) {
            return BAD_ROW;
        }
        int allBits = row[8];
        long packed = (long) allBits << 4;
        for (int column = 0; column < 8; column++) {
            int value = row[column];
            allBits |= value;
            packed |= (long) value << 8 * column;
        }
        return allBits >>> 4 == 0 ? packed : BAD_ROW;
    }

    private static long pack(char[] row) {
        if (row == null || row.length != SIDE) {
            return BAD_ROW;
        }
        long packed = digit(row[8]) << 4;
        for (int column = 0; column < 8; column++) {
            packed |= digit(row[column]) << 8 * column;
        }
        return packed;
    }

    private static long digit(char symbol) {
        return symbol < DIGIT_OF_SYMBOL.length ? DIGIT_OF_SYMBOL[symbol] : BAD_CELL;
    }

    private static byte[] digitsOfSymbols() {
        byte[] digits = new byte['9' + 1];
        for (int symbol = 0; symbol < digits.length; symbol++) {
            int digit = ".123456789".indexOf(symbol);
            digits[symbol] = (byte) (digit < 0 ? BAD_CELL : digit);
        }
        return digits;
    }
}
