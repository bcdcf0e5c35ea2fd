package validoku;

/** What a {@link Drawing} is. */
public enum Shape {
    /** It runs through its points. */
    LINE,
    /** A line with a head at its last point. */
    ARROW,
    /** It lies around its one point. */
    RECTANGLE,
    /** A rectangle whose ends are round, such as a circle. */
    OVAL,
    /** It lies around its one point. */
    TEXT,
    /** An outline of the cells whose middles are its points, with any text in its corner. */
    CAGE
}
