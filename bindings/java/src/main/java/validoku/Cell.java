package validoku;

/**
 * A place on a board. It prints from 1, as {@code r4c7}.
 *
 * @param row the row, from 0
 * @param column the column, from 0
 */
public record Cell(int row, int column) {
    @Override
    public String toString() {
        return "r" + (row + 1L) + "c" + (column + 1L);
    }
}
