package validoku;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * One board of a text, or one thing that should have been a board.
 *
 * @param line the line on which it starts, from 1
 * @param clues the values, unless it is malformed; judge {@link #puzzle}, which has their rules
 * @param rules the rules that it came with, as a link or pencil marks do
 * @param solution the solution stored beside it, which has not been checked
 * @param partial whether its setter left cells of that solution empty
 * @param error why the board, or else its stored solution, cannot be read
 * @param id its row's id
 * @param unread what else it has that may carry rules: {@code drawings} or a {@code rules-text}
 * @param notes remarks on how it was read, for a person
 * @param symbols how the text writes each value from 1 up; empty for 1 to 9 and A to P
 * @param presentation the title, author, rules text and drawings of its link
 */
public record Reading(
        int line, Optional<Grid> clues, Optional<Rules> rules, Optional<Grid> solution,
        boolean partial, Optional<String> error, Optional<String> id, List<String> unread,
        List<String> notes, List<String> symbols, Optional<Presentation> presentation) {
    /**
     * Reads every board of a text: lines, grids, CSV, JSON or any other layout. A malformed one
     * keeps its place among the others, and a text with no board gives one reading that says so.
     *
     * @param text the text
     * @return the readings, in order
     */
    public static List<Reading> all(String text) {
        return all(text, ReadOptions.DEFAULT);
    }

    /**
     * Reads every board of a text, where its content should not decide everything.
     *
     * @param text the text
     * @param options how to read it
     * @return the readings, in order
     */
    public static List<Reading> all(String text, ReadOptions options) {
        byte[] lines = Native.records(text.toCharArray(), options.json());
        return new String(lines, StandardCharsets.UTF_8).lines()
                .map(Json::parse).map(Replies::reading).toList();
    }

    /**
     * {@return the classic board, unless it is malformed}
     *
     * @throws IllegalArgumentException if it has rules of its own, which {@link #puzzle} keeps
     */
    public Optional<Grid> board() {
        if (rules.isPresent()) {
            throw new IllegalArgumentException("the puzzle on line " + line + " has rules or pencil"
                    + " marks of its own, which a bare board would lose; use Reading.puzzle");
        }
        return clues;
    }

    /**
     * {@return the board under its own rules, or else the standard ones}
     *
     * @throws IllegalArgumentException if it is malformed, or they do not fit it
     */
    public Puzzle puzzle() {
        Grid grid = clues.orElseThrow(() -> new IllegalArgumentException(error.orElse(null)));
        return Puzzle.of(grid, rules.orElse(Rules.STANDARD));
    }
}
