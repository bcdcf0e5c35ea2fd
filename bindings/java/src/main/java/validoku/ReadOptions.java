package validoku;

import java.util.LinkedHashMap;
import java.util.Map;

/** How {@link Reading#all(String, ReadOptions)} reads a text. They are immutable. */
public final class ReadOptions {
    /** Lets the content decide everything. */
    public static final ReadOptions DEFAULT = new ReadOptions(Map.of());

    /** The JSON of each option that is set. */
    private final Map<String, String> options;

    private ReadOptions(Map<String, String> options) {
        this.options = options;
    }

    /**
     * {@return these options, but for one format only}
     *
     * @param name {@code line}, {@code grid}, {@code csv}, {@code json} or {@code xml}
     */
    public ReadOptions withFormat(String name) {
        return with("format", Json.quote(name));
    }

    /**
     * {@return these options with other symbols}
     *
     * @param symbols the values in order, such as {@code 0123456789ABCDEF}
     */
    public ReadOptions withSymbols(String symbols) {
        return with("symbols", Json.quote(symbols));
    }

    /**
     * {@return these options, told where a data set has its puzzles}
     *
     * @param name a column or a key
     */
    public ReadOptions withPuzzleColumn(String name) {
        return with("puzzle_column", Json.quote(name));
    }

    /**
     * {@return these options, told where a data set has its solutions}
     *
     * @param name a column or a key
     */
    public ReadOptions withAnswerColumn(String name) {
        return with("answer_column", Json.quote(name));
    }

    /** {@return these options, but they take a variant whose drawings may carry further rules} */
    public ReadOptions ignoringDrawings() {
        return with("ignore_drawings", "true");
    }

    /** {@return these options, but they take a puzzle whose rules text may state further rules} */
    public ReadOptions ignoringRulesText() {
        return with("ignore_rules_text", "true");
    }

    /** {@return these options, but pencil marks are taken for empty cells} */
    public ReadOptions ignoringMarks() {
        return with("ignore_marks", "true");
    }

    /**
     * {@return these options, but a stored solution stands in for rules that are not read} That
     * serves to judge answers and moves, and says nothing of uniqueness.
     */
    public ReadOptions trustingSolution() {
        return with("trust_solution", "true");
    }

    char[] json() {
        return Json.object(options).toCharArray();
    }

    private ReadOptions with(String key, String json) {
        Map<String, String> more = new LinkedHashMap<>(options);
        more.put(key, json);
        return new ReadOptions(more);
    }
}
