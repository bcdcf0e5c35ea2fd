package validoku;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The rules besides the rows and columns: the boxes, further units, and constraints such as cages.
 * Rules are immutable, and fit themselves to each board's side.
 */
public final class Rules {
    /** Ordinary Sudoku: the squarest boxes, lying wide, such as 2x3, 3x3 and 3x4. */
    public static final Rules STANDARD = new Rules(null, null, false, false, List.of());

    /** Null for the standard shape, and where there are regions. */
    private final String boxes;
    private final String regions;
    private final boolean diagonal;
    private final boolean windoku;
    private final List<Constraint> constraints;
    private final char[] json;

    private Rules(String boxes, String regions, boolean diagonal, boolean windoku,
            List<Constraint> constraints) {
        this.boxes = boxes;
        this.regions = regions;
        this.diagonal = diagonal;
        this.windoku = windoku;
        this.constraints = constraints;
        json = Json.object(
                "boxes", boxes == null ? null : Json.quote(boxes),
                "regions", regions == null ? null : Json.quote(regions),
                "diagonal", diagonal ? true : null,
                "windoku", windoku ? true : null,
                "constraints",
                constraints.isEmpty() ? null : Json.array(constraints, Constraint::toJson))
                .toCharArray();
    }

    static Rules of(Json json) {
        return new Rules(json.get("boxes").text(), json.get("regions").text(),
                json.get("diagonal").flag(), json.get("windoku").flag(),
                json.get("constraints").list(Constraint::read));
    }

    /**
     * {@return the rules that a JSON object describes}
     *
     * @param json such as <code>{"constraints": [{"rule": "anti-king"}]}</code>
     * @throws IllegalArgumentException if it describes no rules
     */
    public static Rules fromJson(String json) {
        return of(Json.parse(Native.rules(json.toCharArray())));
    }

    /** {@return the rules in their JSON form} */
    public String toJson() {
        return new String(json);
    }

    /**
     * {@return these rules with boxes of another shape}
     *
     * @param rows a box's height
     * @param columns a box's width
     */
    public Rules withBoxes(int rows, int columns) {
        if (rows < 1 || columns < 1) {
            throw new IllegalArgumentException("a box cannot be " + rows + "x" + columns);
        }
        return new Rules(rows + "x" + columns, null, diagonal, windoku, constraints);
    }

    /** {@return these rules with no boxes, as in a Latin square} */
    public Rules withoutBoxes() {
        return new Rules("none", null, diagonal, windoku, constraints);
    }

    /**
     * {@return these rules with jigsaw regions in place of the boxes}
     *
     * @param map one label a cell, row by row: characters, or words between spaces or commas
     * @throws IllegalArgumentException if a region does not have one cell for each digit
     */
    public Rules withRegions(String map) {
        String letters = Json.parse(Native.regions(map.toCharArray())).get("regions").text();
        return new Rules(null, letters, diagonal, windoku, constraints);
    }

    /** {@return these rules with both long diagonals too} */
    public Rules withDiagonals() {
        return new Rules(boxes, regions, true, windoku, constraints);
    }

    /** {@return these rules with the windows of windoku too} */
    public Rules withWindows() {
        return new Rules(boxes, regions, diagonal, true, constraints);
    }

    /**
     * {@return these rules with more constraints} They are checked when they meet a board.
     *
     * @param more the constraints to add
     */
    public Rules withConstraints(Constraint... more) {
        Stream<Constraint> all = Stream.concat(constraints.stream(), List.of(more).stream());
        return new Rules(boxes, regions, diagonal, windoku, all.toList());
    }

    /** {@return the constraints} Evidence names one by its index here. */
    public List<Constraint> constraints() {
        return constraints;
    }

    /**
     * {@return every unit with its cells: what it takes to draw a board}
     *
     * @param side the board's side
     * @throws IllegalArgumentException if the rules do not fit it
     */
    public Map<Unit, List<Cell>> units(int side) {
        Map<Unit, List<Cell>> units = new LinkedHashMap<>();
        for (Json unit : Puzzle.of(Grid.empty(side), this).ask("units").list(one -> one)) {
            units.put(Replies.unit(unit), Replies.cells(unit.get("cells")));
        }
        return Collections.unmodifiableMap(units);
    }

    /** The JSON itself, which must not be changed. */
    char[] json() {
        return json;
    }

    /** The boxes on a board, or null if there are rules that only the native library knows. */
    Boxes plainOn(Grid grid) {
        if (regions != null || diagonal || windoku || !constraints.isEmpty()) {
            return null;
        }
        return Boxes.fit(boxes, grid.side());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules rules && Arrays.equals(json, rules.json);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(json);
    }

    @Override
    public String toString() {
        String shape = boxes == null ? "standard" : boxes;
        return "Rules[" + (regions == null ? shape : "jigsaw " + regions.replace(" ", ""))
                + (diagonal ? " diagonal" : "") + (windoku ? " windoku" : "")
                + (constraints.isEmpty() ? "" : " " + Json.array(constraints, Constraint::toJson))
                + "]";
    }
}
