package validoku;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongFunction;

/**
 * A puzzle being played: the givens, the player's entries, and the history of moves. An entry may
 * clash and still stand, as games allow. Rows and columns count from 0.
 *
 * <p>Threads can share a game, and each call is atomic. Closing it frees its native memory at once,
 * which the garbage collector otherwise does later; any call after that throws {@link
 * IllegalStateException}. A cell off the board or a digit out of range throws {@link
 * IllegalArgumentException}.
 */
public final class Game implements AutoCloseable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final long id;
    private final Cleaner.Cleanable cleanable;

    /**
     * Starts a game.
     *
     * @param puzzle the givens and the rules; it need not be sound
     */
    public Game(Puzzle puzzle) {
        this(Native.gameStart(puzzle.grid().cells(), puzzle.rules().line(), puzzle.budget()));
    }

    private Game(long id) {
        this.id = id;
        this.cleanable = CLEANER.register(this, () -> Native.gameClose(id));
    }

    /**
     * {@return the game that was saved}
     *
     * @param saved what {@link #save} wrote, in any validoku package
     * @throws IllegalArgumentException if it is damaged
     */
    public static Game restore(String saved) {
        return new Game(Native.gameRestore(saved.toCharArray()));
    }

    /** {@return the game with its rules and history, as JSON} */
    public String save() {
        return ask(Native::gameSave).text();
    }

    /** {@return the givens and the rules, with the box shape spelt out} */
    public Puzzle puzzle() {
        Reply reply = ask(Native::gamePuzzle);
        return new Puzzle(reply.grid(), new Rules(reply.text()), Long.parseLong(reply.text()));
    }

    /** {@return the givens with the player's entries} */
    public Grid grid() {
        return ask(Native::gameGrid).grid();
    }

    /**
     * Writes a digit, even if it clashes, and forgets the moves that were undone.
     *
     * @param row the row
     * @param column the column
     * @param digit the digit; 0 erases
     * @throws IllegalArgumentException if the cell holds a given
     */
    public void set(int row, int column, int digit) {
        call(game -> {
            Native.gameSet(game, row, column, digit);
            return null;
        });
    }

    /**
     * Empties a cell.
     *
     * @param row the row
     * @param column the column
     * @throws IllegalArgumentException if the cell holds a given
     */
    public void erase(int row, int column) {
        set(row, column, 0);
    }

    /**
     * Takes back the last move.
     *
     * @return the move, if there was one
     */
    public Optional<Move> undo() {
        return ask(game -> Native.gameStep(game, true)).optional(Reply::played);
    }

    /**
     * Makes the move that was last undone.
     *
     * @return the move, if there was one
     */
    public Optional<Move> redo() {
        return ask(game -> Native.gameStep(game, false)).optional(Reply::played);
    }

    /** {@return the moves that stand, oldest first} */
    public List<Move> history() {
        return ask(game -> Native.gameMoves(game, false)).list(Reply::played);
    }

    /** {@return the moves that can be redone, the next one first} */
    public List<Move> undone() {
        return ask(game -> Native.gameMoves(game, true)).list(Reply::played);
    }

    /**
     * {@return whether a cell is no given, and a digit there would clash with nothing}
     *
     * @param row the row
     * @param column the column
     * @param digit the digit
     */
    public boolean isLegal(int row, int column, int digit) {
        return call(game -> Native.gameIsLegal(game, row, column, digit));
    }

    /**
     * {@return the cells that a digit in a cell would clash with}
     *
     * @param row the row
     * @param column the column
     * @param digit the digit
     */
    public List<Cell> clashes(int row, int column, int digit) {
        return ask(game -> Native.gameClashes(game, row, column, digit)).cells();
    }

    /**
     * {@return the digits that are legal in a cell} A given has none.
     *
     * @param row the row
     * @param column the column
     */
    public List<Integer> candidates(int row, int column) {
        return ask(game -> Native.gameCandidates(game, row, column)).list(Reply::number);
    }

    /** {@return every repeated digit, ordered by unit and then by digit} */
    public List<Conflict> conflicts() {
        return ask(Native::gameConflicts).conflicts();
    }

    /** {@return whether the board is full and breaks no rule} */
    public boolean isSolved() {
        return call(Native::gameIsSolved);
    }

    /**
     * {@return whether some solution agrees with every entry}
     *
     * @throws UndecidedException if the puzzle's budget runs out
     */
    public boolean canFinish() {
        return call(Native::gameCanFinish);
    }

    /**
     * {@return the player's mistakes} If the puzzle has several solutions, any is right.
     *
     * @throws UndecidedException if the puzzle's budget runs out
     */
    public Review review() {
        Reply reply = ask(Native::gameReview);
        return new Review(reply.word(Review.Status.class), reply.cells(),
                reply.optional(Reply::number).map(OptionalInt::of).orElse(OptionalInt.empty()));
    }

    /**
     * Undoes the first mistake and every move after it. They can be redone.
     *
     * @return how many moves that was
     * @throws UndecidedException if the puzzle's budget runs out
     */
    public int rewindToFirstMistake() {
        return Math.toIntExact(call(Native::gameRewind));
    }

    /** Frees the game. A call that is under way finishes, and closing again does nothing. */
    @Override
    public void close() {
        // The cleanable alone would let a second closer return before the first has finished.
        Native.gameClose(id);
        cleanable.clean();
    }

    @Override
    public String toString() {
        try {
            return "Game[" + grid() + "]";
        } catch (IllegalStateException closed) {
            return "Game[closed]";
        }
    }

    private Reply ask(LongFunction<byte[]> question) {
        return new Reply(call(question));
    }

    private <T> T call(LongFunction<T> action) {
        try {
            return action.apply(id);
        } finally {
            // Or the cleaner could close the game between reading its id and using it.
            Reference.reachabilityFence(this);
        }
    }
}
