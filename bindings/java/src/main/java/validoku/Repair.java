package validoku;

/**
 * One edit that gives a puzzle exactly one solution. It prints as its message.
 *
 * @param cell the cell to edit
 * @param from what it holds, or 0 if it is empty
 * @param to what it should hold, or 0 to empty it
 * @param message all that in a sentence
 */
public record Repair(Cell cell, int from, int to, String message) {
    @Override
    public String toString() {
        return message;
    }
}
