/**
 * Checks Sudoku boards, and gives the evidence for each answer.
 *
 * <p>{@link validoku.Validoku} has the plain rule check, {@link validoku.Puzzle} every question
 * about one board, {@link validoku.Batch} those about many, and {@link validoku.Game} a game in
 * progress. All are safe from many threads. Rows and columns count from 0, and print from 1.
 *
 * <p>Bad input throws {@link java.lang.IllegalArgumentException}, naming the cell, and a null
 * argument {@link java.lang.NullPointerException}.
 */
package validoku;
