/** Checks Sudoku boards, and gives the evidence for each answer. */
module validoku {
    exports validoku;
}
