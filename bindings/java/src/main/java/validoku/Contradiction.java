package validoku;

import java.util.List;

/**
 * Clues that cannot all hold, with none to spare. It prints as its message.
 *
 * @param clues their cells
 * @param message the reason in a sentence
 */
public record Contradiction(List<Cell> clues, String message) {
    @Override
    public String toString() {
        return message;
    }
}
