package validoku;

import java.util.List;

/**
 * Some of a puzzle's solutions.
 *
 * @param solutions all different, in no set order
 * @param complete false if the search was cut short, so that there may be more within the limit
 */
public record SolutionList(List<Grid> solutions, boolean complete) {
}
