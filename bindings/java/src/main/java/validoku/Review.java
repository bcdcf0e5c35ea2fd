package validoku;

import java.util.List;
import java.util.OptionalInt;

/**
 * The mistakes in a game.
 *
 * @param status whether it can still be finished
 * @param wrong the entries to erase
 * @param firstMistake the index in the history of the move since which the game has been lost
 */
public record Review(Status status, List<Cell> wrong, OptionalInt firstMistake) {
    /** Whether a game can still be finished, and if not, whose fault that is. */
    public enum Status {
        /** Some solution agrees with every entry. */
        ON_TRACK,
        /** The puzzle can be solved, but not with these entries. */
        MISTAKEN,
        /** The givens alone have no solution. */
        BROKEN_PUZZLE
    }
}
