package validoku;

import java.util.List;

/**
 * A verdict with its evidence.
 *
 * @param verdict the answer
 * @param passed whether the board met the requirement
 * @param conflicts for a conflict, every repeated digit
 * @param solutions one for solvable, unique, minimal and redundant, and two for multiple
 * @param differences for multiple, the cells where the two solutions differ
 * @param redundant for redundant, the cells whose clue can go, each on its own
 */
public record Judgement(
        Verdict verdict,
        boolean passed,
        List<Conflict> conflicts,
        List<Grid> solutions,
        List<Cell> differences,
        List<Cell> redundant) {
}
