import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import validoku.Batch;
import validoku.Grid;
import validoku.Puzzle;
import validoku.Reading;
import validoku.Require;
import validoku.Rules;
import validoku.Validoku;

/**
 * Times the rule check against PlainSudoku's, on the solutions of a file's puzzles: shuffled, and
 * filled 30% to 100%. One board in a hundred has a cell changed, so that the answers differ.
 */
public final class Bench {
    private static final int ROUNDS = 12;
    private static final Random RANDOM = new Random(1);

    private Bench() {
    }

    /** Takes a file of solvable 9x9 puzzles, and optionally the number of boards to make. */
    public static void main(String[] arguments) throws IOException {
        int count = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 100_000;
        List<Grid> solutions = Reading.all(Files.readString(Path.of(arguments[0]))).stream()
                .map(reading -> Puzzle.of(reading.board().orElseThrow(), Rules.STANDARD))
                .map(puzzle -> puzzle.judge(Require.SOLVABLE).solutions().get(0))
                .toList();
        int[][][] boards = new int[count][][];
        Arrays.setAll(boards, index -> shuffledAndThinned(solutions.get(index % solutions.size())));
        char[][][] symbols = Arrays.stream(boards).map(Bench::toSymbols).toArray(char[][][]::new);
        byte[] cells = flatten(boards);

        Map<String, Supplier<boolean[]>> methods = new LinkedHashMap<>();
        methods.put("three boolean tables", () -> plain(boards));
        methods.put("isValidSudoku(int[][])", () -> ofInts(boards));
        methods.put("isValidSudoku(char[][])", () -> ofChars(symbols));
        methods.put("Batch.check()", () -> Batch.of(cells).check());
        report(methods, plain(boards));
    }

    /** The methods take turns, so that noise falls on all alike, and each keeps its median. */
    private static void report(Map<String, Supplier<boolean[]>> methods, boolean[] expected) {
        Map<String, List<Long>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            methods.forEach((name, method) -> {
                long start = System.nanoTime();
                boolean[] found = method.get();
                long time = System.nanoTime() - start;
                times.computeIfAbsent(name, key -> new ArrayList<>()).add(time);
                if (!Arrays.equals(found, expected)) {
                    throw new AssertionError(name + " gave a wrong answer");
                }
            });
        }
        double baseline = median(times.values().iterator().next());
        times.forEach((name, each) -> System.out.printf("%-26s %8.1f ns a board %7.1fx%n",
                name, median(each) / expected.length, baseline / median(each)));
    }

    private static double median(List<Long> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    // Each has a loop of its own, so that the JIT compiler can inline the method under test.

    private static boolean[] plain(int[][][] boards) {
        boolean[] valid = new boolean[boards.length];
        for (int index = 0; index < boards.length; index++) {
            valid[index] = PlainSudoku.isValidSudoku(boards[index]);
        }
        return valid;
    }

    private static boolean[] ofInts(int[][][] boards) {
        boolean[] valid = new boolean[boards.length];
        for (int index = 0; index < boards.length; index++) {
            valid[index] = Validoku.isValidSudoku(boards[index]);
        }
        return valid;
    }

    private static boolean[] ofChars(char[][][] boards) {
        boolean[] valid = new boolean[boards.length];
        for (int index = 0; index < boards.length; index++) {
            valid[index] = Validoku.isValidSudoku(boards[index]);
        }
        return valid;
    }

    private static int[][] shuffledAndThinned(Grid solution) {
        List<Integer> rows = shuffledLines();
        List<Integer> columns = shuffledLines();
        List<Integer> digits = shuffled(1, 2, 3, 4, 5, 6, 7, 8, 9);
        double fill = RANDOM.nextDouble(0.3, 1.0);
        int[][] board = new int[9][9];
        for (int index = 0; index < 81; index++) {
            int digit = digits.get(solution.get(rows.get(index / 9), columns.get(index % 9)) - 1);
            board[index / 9][index % 9] = RANDOM.nextDouble() < fill ? digit : 0;
        }
        if (RANDOM.nextInt(100) == 0) {
            board[RANDOM.nextInt(9)][RANDOM.nextInt(9)] = 1 + RANDOM.nextInt(9);
        }
        return board;
    }

    private static List<Integer> shuffledLines() {
        return shuffled(0, 3, 6).stream()
                .flatMap(first -> shuffled(first, first + 1, first + 2).stream())
                .toList();
    }

    private static List<Integer> shuffled(Integer... items) {
        List<Integer> list = Arrays.asList(items);
        Collections.shuffle(list, RANDOM);
        return list;
    }

    private static char[][] toSymbols(int[][] board) {
        char[][] symbols = new char[9][9];
        for (int index = 0; index < 81; index++) {
            symbols[index / 9][index % 9] = ".123456789".charAt(board[index / 9][index % 9]);
        }
        return symbols;
    }

    private static byte[] flatten(int[][][] boards) {
        byte[] cells = new byte[boards.length * 81];
        for (int index = 0; index < cells.length; index++) {
            cells[index] = (byte) boards[index / 81][index % 81 / 9][index % 9];
        }
        return cells;
    }
}
