package validoku;

import java.util.List;

/**
 * A digit that stands more than once in a unit. It prints as its message.
 *
 * @param unit the kind of unit
 * @param index which one of its kind, from 0
 * @param digit the repeated digit
 * @param cells every cell of the unit that holds it
 * @param message all that in a sentence
 */
public record Conflict(UnitKind unit, int index, int digit, List<Cell> cells, String message) {
    @Override
    public String toString() {
        return message;
    }
}
