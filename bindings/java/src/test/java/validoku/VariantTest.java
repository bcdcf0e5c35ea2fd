package validoku;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static validoku.Boards.PUZZLE;
import static validoku.Boards.assertRefused;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class VariantTest {
    private static final List<Cell> CAGED = List.of(new Cell(0, 0), new Cell(0, 1));
    private static final Rules CAGE = Rules.STANDARD.withConstraints(
            Constraint.of("cage", CAGED.get(0), CAGED.get(1)).withValue(5));

    @Test
    void builtRulesEqualTheirJson() {
        Rules rules = CAGE.withDiagonals().withConstraints(
                Constraint.of("allowed", new Cell(1, 1)).withDigits(),
                Constraint.of("arrow", new Cell(2, 2)).withEqualCells(new Cell(3, 3)));
        assertEquals(rules, Rules.fromJson("""
                {"diagonal": true, "constraints": [
                  {"rule": "cage", "cells": "r1c1-r1c2", "value": 5},
                  {"rule": "allowed", "cells": "r2c2", "digits": []},
                  {"rule": "arrow", "cells": "r3c3", "equals": "r4c4"}]}"""));
        assertEquals(rules.constraints(), Rules.fromJson(rules.toJson()).constraints());
    }

    @Test
    void aReadingHasTheWordsAndDrawingsOfItsLink() {
        String text = """
                {"size": 4, "title": "Moon", "text": [{"cells": ["R0C1"], "value": "7"}],
                 "grid": [[{},{},{},{}], [{},{},{},{}], [{},{},{},{}], [{},{},{},{}]]}""";
        Reading reading = Reading.all(text, ReadOptions.DEFAULT.ignoringDrawings()).get(0);
        Presentation shown = reading.presentation().orElseThrow();
        assertEquals(Optional.of("Moon"), shown.title());
        assertEquals(List.of(new Drawing(Shape.TEXT, List.of(List.of(50, -50)), 0, 60, 0, 0,
                Optional.empty(), Optional.of("#000000"), Optional.of("7"))), shown.drawings());
    }

    @Test
    void aRuleOfOnesOwnIsCarriedWhole() {
        Constraint lever = Constraint.fromJson("""
                {"weights": [1, -2], "value": -3, "cells": "r1c1 h1", "rule": "sum"}""");
        assertEquals("{\"rule\":\"sum\",\"name\":\"12\",\"cells\":[\"r1c1\",\"h1\"],"
                + "\"value\":-3,\"weights\":[1,-2]}", lever.withName("12").toJson());
        assertEquals(List.of("sum", List.of(new Cell(0, 0)), -3L),
                List.of(lever.rule(), lever.cells(), lever.value().orElseThrow()));
        String name = "\"a\" \\ \ud83d\ude42";
        Rules rules = Rules.STANDARD.withConstraints(lever.withName(name));
        assertEquals(rules, Rules.fromJson(rules.toJson()));
        assertEquals(Optional.of(name), rules.constraints().get(0).name());
        Violation broken = Puzzle.of(Grid.parse("2..............."), rules).violations().get(0);
        assertTrue(broken.message().startsWith("the " + name + " at r1c1 "));
        assertRefused("pairs", () -> Constraint.fromJson("{\"rule\": \"table\"}"));
        assertRefused("one constraint", () -> Constraint.fromJson(""));
    }

    @Test
    void badRulesAreRefused() {
        Grid grid = Grid.parse(PUZZLE);
        assertRefused("diagonals", () -> Rules.fromJson("{\"diagonals\": true}"));
        assertRefused("\"kage\"", () ->
                Puzzle.of(grid, CAGE.withConstraints(Constraint.of("kage"))));
        assertRefused("r10c1", () ->
                Puzzle.of(grid, CAGE.withConstraints(Constraint.of("odd", new Cell(9, 0)))));
        assertRefused("row", () -> CAGE.withConstraints(Constraint.of("odd", new Cell(-1, 0))));
        assertEquals(Rules.STANDARD.withRegions("1122112233443344"),
                Rules.STANDARD.withRegions("..xx..xxyyzzyyzz"));
    }

    @Test
    void aBrokenCageIsNamedEverywhere() {
        Puzzle puzzle = Puzzle.of(Grid.parse("12.............."), CAGE);
        List<Violation> broken =
                List.of(new Violation(0, "cage", CAGED, "the cage at r1c1 sums to 3, not 5"));
        assertFalse(puzzle.isValid());
        assertEquals(broken, puzzle.violations());
        assertEquals(broken, new Game(puzzle).violations());
        assertEquals(broken, puzzle.verify("1234341221434321").violations());
        assertEquals(broken, puzzle.judge(Require.VALID).violations());
        assertEquals(List.of(0), puzzle.contradiction().orElseThrow().rules());
    }

    @Test
    void aTextKeepsItsRulesAndABareGridIsRefused() {
        String text = "{\"id\": \"a\", \"puzzle\": \"12..............\", \"rules\": "
                + CAGE.toJson() + "}";
        Reading found = Reading.all(text).get(0);
        assertEquals(CAGE, found.puzzle().rules());
        assertEquals(Optional.of("a"), found.id());
        assertEquals(found.puzzle(), Puzzle.parse(text));
        assertRefused("of its own", () -> Grid.parse(text));
        assertRefused("use Reading.puzzle", found::board);
        assertEquals(Optional.of(found.puzzle().grid()), found.clues());
    }

    @Test
    void aRulesTextIsRefusedUnlessItIsIgnored() {
        String text = "Anti-King Sudoku\n" + PUZZLE;
        assertRefused("ReadOptions.ignoringRulesText", () -> Reading.all(text).get(0).puzzle());
        Reading found = Reading.all(text, ReadOptions.DEFAULT.ignoringRulesText()).get(0);
        assertEquals(Puzzle.parse(PUZZLE), found.puzzle());
        assertEquals(List.of("rules-text"), found.unread());
    }

    @Test
    void aGameIsCheckedAgainstATrustedSolution() {
        String text = """
                {"puzzle": "1...............", "rules": "Corners differ.",
                 "solution": "1243342143122134"}""";
        assertRefused("Corners", () -> Puzzle.parse(text));
        Reading found = Reading.all(text, ReadOptions.DEFAULT.trustingSolution()).get(0);
        Game game = new Game(found.puzzle());
        game.set(0, 1, 3);
        assertEquals("[the stored solution at r1c2 allows 2, not 3]", game.violations().toString());
    }

    @Test
    void theReaderTakesOptionsAndGivesNotes() {
        String text = "a,b\n" + Boards.SOLUTION + "," + PUZZLE;
        ReadOptions columns = ReadOptions.DEFAULT.withPuzzleColumn("b").withAnswerColumn("a");
        assertEquals(Puzzle.parse(PUZZLE),
                Reading.all(text, columns.withFormat("csv")).get(0).puzzle());
        assertRefused("cvs", () -> Reading.all(text, columns.withFormat("cvs")));
        String three = String.join(" ", PUZZLE, Boards.SOLUTION, Boards.SOLUTION);
        assertEquals(1, Reading.all(three).get(0).notes().size());
        ReadOptions lettered = ReadOptions.DEFAULT.withSymbols("wxyz");
        assertEquals(List.of("w", "x", "y", "z"),
                Reading.all("wx" + ".".repeat(14), lettered).get(0).symbols());
    }

    @Test
    void anAnswerHasItsScore() {
        Puzzle puzzle = Puzzle.parse("....341221434321");
        Grid half = puzzle.verify("<answer>12.1341221434321</answer>").answer().orElseThrow();
        assertEquals(0.5, puzzle.score(half));
        assertEquals(0.8, puzzle.score(Grid.parse("1234341221434322")));
        Puzzle open = Puzzle.of(new int[4][4]);
        assertEquals(0, open.score(half));
        assertEquals(0.875, open.score(half, Grid.parse("1234341221434321")));
        assertRefused("9x9", () -> open.score(Grid.parse(PUZZLE)));
    }

    @Test
    void criteriaCoverTheStoredSolutionTheSymmetryAndTheClues() {
        Puzzle puzzle = Puzzle.parse("12.4.4.221434321");
        Criteria unique = Criteria.of(Require.UNIQUE);
        Grid digits = Grid.parse("..3.............");
        assertEquals(Verdict.UNIQUE,
                puzzle.judge(unique.withPartialSolution(digits).withClues(13, 13)).verdict());
        assertEquals(15, puzzle.judge(unique.withSolution(digits)).empty().size());
        assertEquals("[r1c2, r2c2, r2c4]",
                puzzle.judge(unique.withSymmetry(Symmetry.LEFT_RIGHT)).unpaired().toString());
        assertEquals(Verdict.CLUE_COUNT, puzzle.judge(unique.withClues(0, 12)).verdict());
        assertRefused("3 to 2", () -> unique.withClues(3, 2));
    }

    @Test
    void symmetryUnitsCausesAndKeys() {
        assertEquals("[r1c2]",
                Grid.parse("12.............3").asymmetricClues(Symmetry.HALF_TURN).toString());
        assertEquals("[r1c4, r2c3, r3c2, r4c1]",
                CAGE.withDiagonals().units(4).get(new Unit(UnitKind.DIAGONAL, 1)).toString());
        assertEquals(List.of("3x2"),
                Puzzle.parse("314265623541451623536412245136162354").otherFittingBoxes());
        assertEquals(new Cause("no-place", Optional.of(new Unit(UnitKind.ROW, 0)), List.of(),
                List.of(3), "row 1 has no place for a 3"),
                Puzzle.parse("12.....3........").plainCause().orElseThrow());
        Grid one = Grid.parse("1...............");
        Grid two = Grid.parse("2...............");
        assertEquals(Puzzle.of(one, Rules.STANDARD).duplicateKey(),
                Puzzle.of(two, Rules.STANDARD).duplicateKey());
        assertNotEquals(Puzzle.of(one, CAGE).duplicateKey(), Puzzle.of(two, CAGE).duplicateKey());
    }
}
