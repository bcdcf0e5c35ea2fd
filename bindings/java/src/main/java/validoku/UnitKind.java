package validoku;

/** A kind of set of cells that must hold each digit once. */
public enum UnitKind {
    /** Counted from the top. */
    ROW,
    /** Counted from the left. */
    COLUMN,
    /** Counted row by row. */
    BOX,
    /** A jigsaw region, counted in the order of their first cells. */
    REGION,
    /** The first falls from the top left, and the second from the top right. */
    DIAGONAL,
    /** A windoku window, counted row by row. */
    WINDOW
}
