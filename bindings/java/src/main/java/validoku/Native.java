package validoku;

/**
 * The calls into Rust. Only primitives and flat arrays cross. A {@code byte[]} result is a {@link
 * Reply}, and {@code rules} is {@link Rules#line}.
 */
final class Native {
    static {
        NativeLoader.load();
    }

    private Native() {
    }

    /**
     * A row's first eight cells are the low halves of its bytes, least first, and the ninth is the
     * high half of the least byte.
     */
    static native boolean areValidRows(
            long a, long b, long c, long d, long e, long f, long g, long h, long i);

    static native byte[] grid(int[] values);
    static native byte[] line(byte[] cells);
    static native byte[] relabelled(byte[] cells);
    static native byte[] parse(char[] text, char[] symbolsOrNull);
    static native byte[] readings(char[] text, char[] symbolsOrNull);
    static native byte[] regions(char[] map);

    static native long defaultBudget();
    static native void checkPuzzle(byte[] cells, char[] rules, long budget);
    static native boolean isValid(byte[] cells, char[] rules);
    static native byte[] conflicts(byte[] cells, char[] rules);
    static native byte[] judge(byte[] cells, char[] rules, long budget, char[] require);
    static native long countSolutions(byte[] cells, char[] rules, long budget, long limit);
    static native byte[] contradiction(byte[] cells, char[] rules, long budget);
    static native byte[] repairs(byte[] cells, char[] rules, long budget);
    static native byte[] canonical(byte[] cells, char[] rules);
    static native byte[] verify(byte[] cells, char[] rules, byte[] answer);
    static native byte[] verifyText(byte[] cells, char[] rules, char[] answer);

    static native boolean[] batchCheck(byte[] cells, int side, char[] rules, boolean strict);
    static native boolean[] batchVerify(
            byte[] cells, int side, char[] rules, boolean strict, byte[] answers);
    static native byte[] batchVerdicts(
            byte[] cells, int side, char[] rules, boolean strict, long budget, int threads,
            char[] require);

    static native long gameStart(byte[] cells, char[] rules, long budget);
    static native long gameRestore(char[] saved);
    static native void gameClose(long id);
    static native byte[] gameSave(long id);
    static native byte[] gamePuzzle(long id);
    static native byte[] gameGrid(long id);
    static native void gameSet(long id, int row, int column, int digit);
    static native byte[] gameStep(long id, boolean back);
    static native byte[] gameMoves(long id, boolean undone);
    static native boolean gameIsLegal(long id, int row, int column, int digit);
    static native byte[] gameClashes(long id, int row, int column, int digit);
    static native byte[] gameCandidates(long id, int row, int column);
    static native byte[] gameConflicts(long id);
    static native boolean gameIsSolved(long id);
    static native boolean gameCanFinish(long id);
    static native byte[] gameReview(long id);
    static native long gameRewind(long id);
}
