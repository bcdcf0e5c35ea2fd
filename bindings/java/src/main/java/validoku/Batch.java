package validoku;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * Many boards of one side, judged in one call. Results come in the boards' order.
 *
 * <p>A value out of range throws {@link IllegalArgumentException}, naming its board and cell,
 * unless the batch is {@link #lenient}.
 */
public final class Batch {
    private final byte[] cells;
    private final int side;
    private final Rules rules;
    private final boolean strict;
    private final long budget;
    private final int threads;

    private Batch(byte[] cells, int side, Rules rules, boolean strict, long budget, int threads) {
        this.cells = Objects.requireNonNull(cells, "the cells are null");
        this.side = side;
        this.rules = Objects.requireNonNull(rules, "the rules are null");
        this.strict = strict;
        this.budget = budget;
        this.threads = threads;
    }

    /**
     * {@return a batch of classic 9x9 boards}
     *
     * @param cells the boards end to end, each row by row, with 0 for empty; they are not copied
     */
    public static Batch of(byte[] cells) {
        return of(cells, Classic.SIDE, Rules.STANDARD);
    }

    /**
     * {@return a batch of boards of any side and rules}
     *
     * @param cells the boards end to end, each row by row, with 0 for empty; they are not copied
     * @param side the side of each board
     * @param rules the rules
     */
    public static Batch of(byte[] cells, int side, Rules rules) {
        return new Batch(cells, side, rules, true, Puzzle.DEFAULT_BUDGET, 1);
    }

    /**
     * {@return a batch of these grids}
     *
     * @param grids the boards
     * @param rules the rules
     * @throws IllegalArgumentException if their sides differ
     */
    public static Batch of(List<Grid> grids, Rules rules) {
        if (grids.isEmpty()) {
            return of(new byte[0]);
        }
        int side = grids.get(0).side();
        byte[] cells = new byte[Math.multiplyExact(grids.size(), side * side)];
        int index = 0;
        for (Grid grid : grids) {
            if (grid.side() != side) {
                throw new IllegalArgumentException("boards[" + index + "] has a side of "
                        + grid.side() + ", but the first has " + side);
            }
            System.arraycopy(grid.cells(), 0, cells, index * side * side, side * side);
            index++;
        }
        return of(cells, side, rules);
    }

    /** {@return this batch, but a value out of range fails its own board and throws nothing} */
    public Batch lenient() {
        return new Batch(cells, side, rules, false, budget, threads);
    }

    /**
     * {@return this batch with another budget}
     *
     * @param steps the search steps that each board may take
     */
    public Batch withBudget(long steps) {
        return new Batch(cells, side, rules, strict, steps, threads);
    }

    /**
     * {@return this batch with its searches spread over threads}
     *
     * @param count the number of threads, or 0 for one on each core
     */
    public Batch withThreads(int count) {
        return new Batch(cells, side, rules, strict, budget, count);
    }

    /** {@return whether each board keeps the rules} */
    public boolean[] check() {
        return Native.batchCheck(cells, side, rules.json(), strict, null);
    }

    /**
     * {@return each board's verdict, without the evidence}
     *
     * @param require the question
     */
    public List<Verdict> verdicts(Require require) {
        return verdicts(require, null);
    }

    /** {@return each board's verdict on uniqueness, and a solution} */
    public Solved solve() {
        byte[] solutions = new byte[cells.length];
        return new Solved(verdicts(Require.UNIQUE, solutions), solutions);
    }

    /**
     * {@return each board's number of solutions, or -1 where the search did not end}
     *
     * @param limit where to stop counting
     */
    public long[] countSolutions(long limit) {
        return Native.batchCounts(
                cells, side, rules.json(), strict, budget, Deadline.nanosLeft(), threads, limit);
    }

    private List<Verdict> verdicts(Require require, byte[] solutions) {
        byte[] codes = Native.batchVerdicts(cells, side, rules.json(), strict, budget,
                Deadline.nanosLeft(), threads, Json.word(require).toCharArray(), solutions);
        List<Json> words = Json.parse(Native.verdictWords()).list(word -> word);
        Verdict[] known = new Verdict[words.size()];
        Verdict[] verdicts = new Verdict[codes.length];
        for (int index = 0; index < codes.length; index++) {
            int code = codes[index];
            if (known[code] == null) {
                known[code] = words.get(code).constant(Verdict.class);
            }
            verdicts[index] = known[code];
        }
        return Collections.unmodifiableList(Arrays.asList(verdicts));
    }

    /**
     * {@return whether each answer is full, keeps the rules and keeps its board's givens}
     *
     * @param answers one for each board, laid out like the boards
     * @throws UndecidedException if the check of helper cells does not end
     */
    public boolean[] verify(byte[] answers) {
        Objects.requireNonNull(answers, "the answers are null");
        return Native.batchCheck(cells, side, rules.json(), strict, answers);
    }
}
