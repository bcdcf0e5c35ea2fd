package validoku;

import java.util.List;

/**
 * The result of a search for repairs.
 *
 * @param edits the edits found, ordered by cell and then by digit
 * @param complete false if the budget ran out, so that there may be more
 */
public record Repairs(List<Repair> edits, boolean complete) {
}
