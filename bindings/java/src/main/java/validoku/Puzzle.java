package validoku;

import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A grid with the rules that it is judged by. It may be full, and it may break them.
 *
 * <p>Where the rules are only rows, columns and boxes, {@link #isValid}, {@link #conflicts},
 * {@link #isLegal} and {@link #clashes} are plain Java. All else calls the native library.
 *
 * @param grid the clues
 * @param rules the rules
 * @param budget the search steps that each question may take
 */
public record Puzzle(Grid grid, Rules rules, long budget) {
    /** The budget unless another is chosen. */
    public static final long DEFAULT_BUDGET = 500_000;

    /**
     * Joins a grid and rules.
     *
     * @param grid the clues
     * @param rules the rules
     * @param budget the search steps that each question may take
     * @throws IllegalArgumentException if the rules do not fit the grid, or the budget is negative
     */
    public Puzzle {
        Objects.requireNonNull(grid, "the grid is null");
        Objects.requireNonNull(rules, "the rules are null");
        if (budget < 0) {
            throw new IllegalArgumentException("the budget is out of range: " + budget);
        }
        if (rules.plainOn(grid) == null) {
            // Any question tells whether the rules fit, and this is the cheapest.
            Native.passes(grid.cells(), rules.json(), budget, -1, "valid".toCharArray());
        }
    }

    /**
     * {@return a board under the standard rules of its side}
     *
     * @param rows the digits, with 0 for empty
     * @throws IllegalArgumentException if it is not square, or a value is out of range
     */
    public static Puzzle of(int[][] rows) {
        return of(Grid.of(rows), Rules.STANDARD);
    }

    /**
     * {@return a board of symbols under the standard rules of its side}
     *
     * @param rows the digits, with {@code '.'} for empty and letters from {@code 'A'} above 9
     * @throws IllegalArgumentException if it is not square, or a symbol is no digit of the board
     */
    public static Puzzle of(char[][] rows) {
        return of(Grid.of(rows), Rules.STANDARD);
    }

    /**
     * {@return a grid under these rules}
     *
     * @param grid the clues
     * @param rules the rules
     * @throws IllegalArgumentException if the rules do not fit the grid
     */
    public static Puzzle of(Grid grid, Rules rules) {
        return new Puzzle(grid, rules, DEFAULT_BUDGET);
    }

    /**
     * {@return the one board of a text, under its own rules or else the standard ones}
     *
     * @param text a line, a grid, an array literal, a link, or any other layout
     * @throws IllegalArgumentException if it holds no board, several, or a malformed one
     */
    public static Puzzle parse(String text) {
        byte[] reply = Native.parse(text.toCharArray(), ReadOptions.DEFAULT.json(), true);
        List<Json> parts = Json.parse(reply).list(part -> part);
        Rules own = parts.get(1).optional(Rules::of).orElse(Rules.STANDARD);
        return of(Replies.grid(parts.get(0)), own);
    }

    /**
     * {@return this puzzle with another budget}
     *
     * @param steps the search steps that each question may take
     */
    public Puzzle withBudget(long steps) {
        return new Puzzle(grid, rules, steps);
    }

    /** {@return whether no digit stands twice in a unit, and no constraint is broken} */
    public boolean isValid() {
        Boxes plain = rules.plainOn(grid);
        return plain != null ? plain.isValid(grid) : meets(Require.VALID);
    }

    /** {@return every repeated digit, ordered by unit and then by digit} */
    public List<Conflict> conflicts() {
        Boxes plain = rules.plainOn(grid);
        return plain != null ? plain.conflicts(grid) : Replies.conflicts(ask("conflicts"));
    }

    /**
     * {@return whether a digit would break no rule in a cell, in place of what it holds}
     *
     * @param row the row
     * @param column the column
     * @param digit the digit; 0 erases
     * @throws IllegalArgumentException if the cell or the digit is out of range
     */
    public boolean isLegal(int row, int column, int digit) {
        if (rules.plainOn(grid) != null) {
            return clashes(row, column, digit).isEmpty();
        }
        grid.checkEntry(row, column, digit);
        try (Game game = new Game(new Puzzle(grid.without(row, column), rules, budget))) {
            return game.isLegal(row, column, digit);
        }
    }

    /**
     * {@return the other cells that a digit in a cell would clash with, row by row}
     *
     * @param row the row
     * @param column the column
     * @param digit the digit
     * @throws IllegalArgumentException if the cell or the digit is out of range
     */
    public List<Cell> clashes(int row, int column, int digit) {
        grid.checkEntry(row, column, digit);
        Boxes plain = rules.plainOn(grid);
        if (plain != null) {
            return plain.clashes(grid, new Cell(row, column), digit);
        }
        try (Game game = new Game(this)) {
            return game.clashes(row, column, digit);
        }
    }

    /** {@return every broken constraint, in the rules' order} */
    public List<Violation> violations() {
        return Replies.violations(ask("violations"));
    }

    /**
     * {@return whether there is a solution}
     *
     * @throws UndecidedException if the budget runs out
     */
    public boolean isSolvable() {
        return meets(Require.SOLVABLE);
    }

    /**
     * {@return whether there is exactly one solution}
     *
     * @throws UndecidedException if the budget runs out
     */
    public boolean isUnique() {
        return meets(Require.UNIQUE);
    }

    /**
     * {@return whether there is exactly one solution, and would not be without any of the clues}
     *
     * @throws UndecidedException if the budget runs out
     */
    public boolean isMinimal() {
        return meets(Require.MINIMAL);
    }

    /**
     * {@return the verdict with its evidence}
     *
     * @param require the question
     */
    public Judgement judge(Require require) {
        return judge(Criteria.of(require));
    }

    /**
     * {@return the verdict on a question and on more, with its evidence}
     *
     * @param criteria the question, with any stored solution, symmetry and number of clues
     * @throws IllegalArgumentException if the stored solution has another side
     */
    public Judgement judge(Criteria criteria) {
        return Replies.judgement(ask("judge", criteria.json()));
    }

    /**
     * {@return the number of solutions, or the limit if there are more} The time grows with it.
     *
     * @param limit where to stop
     * @throws UndecidedException if the budget runs out
     */
    public long countSolutions(long limit) {
        return Long.parseLong(ask("count_solutions", checkLimit(limit)).text());
    }

    /**
     * {@return the solutions, or as many as the limit if there are more}
     *
     * @param limit where to stop, at most a million
     */
    public SolutionList listSolutions(int limit) {
        return Replies.solutionList(ask("list_solutions", checkLimit(limit)));
    }

    private static long checkLimit(long limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("the limit is out of range: " + limit);
        }
        return limit;
    }

    /** {@return the digits that each cell has in some solution} */
    public Candidates candidates() {
        return Replies.candidates(ask("candidates"));
    }

    /**
     * {@return why there is no solution, or nothing if there is one}
     *
     * @throws UndecidedException if the budget runs out
     */
    public Optional<Contradiction> contradiction() {
        return ask("contradiction").optional(Replies::contradiction);
    }

    /** {@return the first cause of having no solution that needs no search} */
    public Optional<Cause> plainCause() {
        return ask("plain_cause").optional(Replies::cause);
    }

    /** {@return the other box shapes, such as {@code 3x2}, under which it keeps the rules} */
    public List<String> otherFittingBoxes() {
        return ask("other_fitting_boxes").list(Json::text);
    }

    /** {@return every single edit (a clue changed, removed or added) that makes it unique} */
    public Repairs repairs() {
        return Replies.repairs(ask("repairs"));
    }

    /**
     * {@return the least twin, which is equal for boards that are the same up to symmetry}
     *
     * @throws IllegalArgumentException unless the puzzle is classic 9x9
     */
    public Grid canonical() {
        return Replies.grid(ask("canonical"));
    }

    /**
     * {@return a key that puzzles share exactly if they are twins} It may change between releases.
     *
     * @throws UndecidedException if the budget or the deadline runs out
     */
    public String duplicateKey() {
        return ask("duplicate_key").text();
    }

    /**
     * {@return whether an answer is full, keeps the rules and keeps every given, and if not, why}
     *
     * @param answer the answer
     * @throws IllegalArgumentException if it has another side
     * @throws UndecidedException if the check of helper cells does not end
     */
    public Verification verify(Grid answer) {
        return verify(answer.cells(), null);
    }

    /**
     * Judges the answer in a free text: outside any thinking, the last board in its last
     * {@code <answer>} tag, else in its last {@code \boxed{}}, else its last board that is not this
     * puzzle repeated. No text throws; one with no answer is wrong.
     *
     * @param text the text, such as a language model writes
     * @return whether the answer is correct, and if not, why
     */
    public Verification verify(String text) {
        return verify(null, text.toCharArray());
    }

    /**
     * {@return the share of the empty cells that an answer has right} A changed given is one more
     * wrong cell. A wrong answer is compared with the only solution, which takes a search. If that
     * finds several or none, or does not end, the score is 0.
     *
     * @param answer the answer; that of a free text is in its {@link Verification}
     * @throws IllegalArgumentException if it has another side
     */
    public double score(Grid answer) {
        return scoreAgainst(answer, null);
    }

    /**
     * {@return the score of an answer against a stored solution}
     *
     * @param answer the answer
     * @param solution the stored solution, which is used if it solves this puzzle
     * @throws IllegalArgumentException if either has another side
     */
    public double score(Grid answer, Grid solution) {
        return scoreAgainst(answer, Json.quote(solution.toString()));
    }

    private double scoreAgainst(Grid answer, String solutionOrNull) {
        String board = Json.object("board", Json.quote(answer.toString()));
        return Double.parseDouble(
                ask("score", Json.object("answer", board, "solution", solutionOrNull)).text());
    }

    private Verification verify(byte[] board, char[] text) {
        byte[] reply = Native.verify(grid.cells(), rules.json(), board, text);
        return Replies.verification(Json.parse(reply));
    }

    private boolean meets(Require require) {
        char[] word = Json.word(require).toCharArray();
        return Native.passes(grid.cells(), rules.json(), budget, Deadline.nanosLeft(), word);
    }

    Json ask(String question) {
        return send(Json.quote(question));
    }

    Json ask(String question, Object json) {
        return send(Json.object(question, json));
    }

    private Json send(String question) {
        return Json.parse(Native.ask(
                grid.cells(), rules.json(), budget, Deadline.nanosLeft(), question.toCharArray()));
    }
}
