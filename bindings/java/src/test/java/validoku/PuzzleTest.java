package validoku;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static validoku.Boards.PUZZLE;
import static validoku.Boards.SOLUTION;
import static validoku.Boards.assertRefused;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PuzzleTest {
    @Test
    void aValueOutOfRangeNamesItsCell() {
        for (int value : new int[] {10, 257, -1, -255, Integer.MAX_VALUE}) {
            int[][] board = new int[9][9];
            board[3][6] = value;
            assertRefused("r4c7 holds " + value, () -> Puzzle.of(board));
        }
    }

    @Test
    void symbolsAreReadOrNamed() {
        assertEquals(Puzzle.parse(PUZZLE), Puzzle.of(Boards.symbols(PUZZLE)));
        assertRefused("r1c3 holds '0'", () -> Grid.of(Boards.symbols(PUZZLE.replace('.', '0'))));
        assertRefused("r1c3 holds 10", () -> Grid.of(Boards.symbols(PUZZLE.replace('.', 'A'))));
        assertRefused("row 1 is null", () -> Grid.of(new char[9][]));
    }

    @Test
    void aWrongShapeSaysWhy() {
        int[][] board = new int[9][9];
        board[4] = new int[10];
        board[5] = new int[8];
        assertRefused("row 5 has 10 cells", () -> Grid.of(board));
        board[2] = null;
        assertRefused("row 3 is null", () -> Grid.of(board));
        assertRefused("4 to 25", () -> Grid.of(new int[3][3]));
        assertRefused("4 to 25", () -> Grid.of(new int[0][0]));
        assertRefused("4 to 25", () -> Grid.of(new int[70_000][]));
        assertThrows(NullPointerException.class, () -> Grid.of((int[][]) null));
        assertThrows(NullPointerException.class, () -> Grid.parse(null));
    }

    @Test
    void aGridIsAValue() {
        int[][] rows = Boards.rows(PUZZLE);
        Grid grid = Grid.of(rows);
        rows[0][0] = 0;
        grid.toArray()[0][0] = 0;
        assertEquals(PUZZLE, grid.toString());
        assertArrayEquals(Boards.rows(PUZZLE), grid.toArray());
        assertEquals(Grid.parse(PUZZLE).hashCode(), grid.hashCode());
        assertEquals(3, grid.get(0, 1));
        assertEquals(2, grid.relabelled().get(0, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> grid.get(0, 9));
    }

    @Test
    void rulesMustFitTheirGrid() {
        Grid grid = Grid.parse(PUZZLE);
        assertRefused("2x3 boxes", () -> Puzzle.of(grid, Rules.STANDARD.withBoxes(2, 3)));
        assertRefused("-3x-3", () -> Rules.STANDARD.withBoxes(-3, -3));
        assertRefused("r1c1", () -> Rules.STANDARD.withRegions("aaaaabbbccccdddd"));
        assertRefused("cannot be cut", () -> Puzzle.of(new int[5][5]));
        assertRefused("classic", () -> Puzzle.of(new int[4][4]).canonical());
        assertEquals(Rules.STANDARD.withRegions("1122 1122 3344 3344"),
                Rules.STANDARD.withRegions("--xx--xxyyzzyyzz"));
        assertEquals("Rules[3x2 diagonal]", Rules.STANDARD.withDiagonals().withBoxes(3, 2) + "");
    }

    @Test
    void severalSolutionsShowWhereTheyDiffer() {
        Judgement judgement = Puzzle.parse(Boards.TWO_SOLUTIONS).judge(Require.UNIQUE);
        assertFalse(judgement.passed());
        assertEquals(2, judgement.solutions().size());
        assertEquals("[r1c1, r1c2, r8c1, r8c2]", judgement.differences().toString());
        assertThrows(UnsupportedOperationException.class, () -> judgement.solutions().clear());
    }

    @Test
    void aBrokenPuzzleIsExplained() {
        assertEquals(Optional.empty(), Puzzle.parse(PUZZLE).contradiction());
        Contradiction found = Puzzle.parse("12.....3........").contradiction().orElseThrow();
        assertEquals("row 1 has no place for a 3", found.toString());
        assertEquals("[r1c1, r1c2, r2c4]", found.clues().toString());
        Repairs repairs = Puzzle.parse("." + PUZZLE.substring(1)).repairs();
        assertTrue(repairs.complete());
        assertTrue(repairs.edits().contains(new Repair(new Cell(0, 0), 0, 6, "add 6 at r1c1")));
    }

    @Test
    void candidatesAreTheDigitsOfTheListedSolutions() {
        Puzzle puzzle = Puzzle.parse(".2.4.4.221434321");
        assertEquals(List.of(List.of(1, 3), List.of(2)),
                puzzle.candidates().digits().subList(0, 2));
        assertEquals(List.of("1234341221434321", "3214143221434321"),
                puzzle.listSolutions(5).solutions().stream().map(Grid::toString).sorted().toList());
        assertRefused("limit", () -> puzzle.listSolutions(-1));
        assertRefused("limit", () -> puzzle.listSolutions(Integer.MAX_VALUE));

        Puzzle spent = Puzzle.parse(Boards.EMPTY).withBudget(0);
        assertEquals(9, spent.candidates().unsettled().get(0).size());
        assertFalse(spent.listSolutions(5).complete());
    }

    @Test
    void aSpentBudgetIsNeverAnAnswer() {
        Puzzle puzzle = Puzzle.parse(Boards.EMPTY).withBudget(0);
        assertEquals(Verdict.UNDECIDED, puzzle.judge(Require.UNIQUE).verdict());
        assertThrows(UndecidedException.class, puzzle::isUnique);
        assertThrows(UndecidedException.class, () -> puzzle.countSolutions(2));
        assertRefused("budget", () -> puzzle.withBudget(-1));
        assertRefused("limit", () -> puzzle.countSolutions(-1));
    }

    @Test
    void thePuzzleRepeatedIsNotTheAnswer() {
        String text = "I find\n" + SOLUTION + "\nfor the puzzle\n" + PUZZLE;
        assertTrue(Puzzle.parse(PUZZLE).verify(text).correct());
        assertFalse(Puzzle.parse(".".repeat(81)).verify(text).correct());
    }

    @Test
    void noTextThrowsAsAnAnswer() {
        Puzzle puzzle = Puzzle.parse(PUZZLE);
        assertTrue(puzzle.verify("\ud83e\udd14\0 <answer>" + SOLUTION + "</answer>").correct());
        for (String text : List.of("", "No idea.", "1234341221434321", SOLUTION.substring(1),
                "\ud800" + SOLUTION.substring(1), SOLUTION + "\n<answer>none</answer>")) {
            Verification found = puzzle.verify(text);
            assertFalse(found.correct(), text);
            assertTrue(found.unreadable().isPresent(), text);
        }
        assertRefused("4x4", () -> puzzle.verify(Grid.parse("1234341221434321")));
    }

    @Test
    void aMalformedBoardKeepsItsPlaceInAText() {
        List<Reading> readings =
                Reading.all(PUZZLE + "," + SOLUTION + "\n" + PUZZLE.substring(1) + "\n" + PUZZLE);
        assertEquals(List.of(1, 2, 3), readings.stream().map(Reading::line).toList());
        assertEquals(Optional.of(Grid.parse(SOLUTION)), readings.get(0).solution());
        assertTrue(readings.get(1).board().isEmpty() && readings.get(1).error().isPresent());
        assertEquals(Optional.of(Grid.parse(PUZZLE)), readings.get(2).board());
        assertRefused("line 1", () -> Grid.parse(PUZZLE.substring(1)));
        assertEquals("1234" + ".".repeat(12), Grid.parse("wasd" + ".".repeat(12), "wasd") + "");
    }
}
