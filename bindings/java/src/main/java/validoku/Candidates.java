package validoku;

import java.util.List;

/**
 * The true candidates. Each list has an entry for each cell, row by row.
 *
 * @param digits the digits that the cell has in some solution
 * @param unsettled those that were neither found nor ruled out when the search was cut short
 * @param stopped whether a deadline or an interrupt left them so, and not the budget
 */
public record Candidates(
        List<List<Integer>> digits, List<List<Integer>> unsettled, boolean stopped) {
}
