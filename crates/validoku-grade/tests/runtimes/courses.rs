//! A right program in each language that does all four tasks, as a course would set them. They
//! share some words, so that one edit makes the same mistake in each.

use crate::sources::Source;

const C: &str = "\
#define N 9
int isSafe(int grid[N][N], int row, int col, int num) {
    for (int i = 0; i < N; i++) {
        int r = row / 3 * 3 + i / 3, c = col / 3 * 3 + i % 3;
        if (i != col && grid[row][i] == num) return 0;
        if (i != row && grid[i][col] == num) return 0;
        if ((r != row || c != col) && grid[r][c] == num) return 0;
    }
    return 1;
}
int isValid(int grid[N][N]) {
    for (int i = 0; i < 81; i++)
        if (grid[i / 9][i % 9] != 0 && !isSafe(grid, i / 9, i % 9, grid[i / 9][i % 9])) return 0;
    return 1;
}
int isSolved(int grid[N][N]) {
    for (int i = 0; i < 81; i++) if (grid[i / 9][i % 9] == 0) return 0;
    return isValid(grid);
}
int solve(int grid[N][N], int at) {
    if (at == 81) return 1;
    if (grid[at / 9][at % 9] != 0) return solve(grid, at + 1);
    for (int num = 1; num <= 9; num++) {
        if (!isSafe(grid, at / 9, at % 9, num)) continue;
        grid[at / 9][at % 9] = num;
        if (solve(grid, at + 1)) return 1;
        grid[at / 9][at % 9] = 0;
    }
    return 0;
}
";

pub(crate) fn c() -> Source {
    Source { name: "sudoku.c", text: C.into() }
}

/// With booleans for results, and no `#define`.
fn beyond_c(name: &'static str, result: &str) -> Source {
    let source = Source { name, ..c() }.with("#define N 9\n", "").with("i < N", "i < 9");
    let source = source.with("return 0", "return false").with("return 1", "return true");
    source.with("int is", &format!("{result} is")).with("int solve", &format!("{result} solve"))
}

pub(crate) fn cpp() -> Source {
    beyond_c("sudoku.cpp", "bool")
        .with("int grid[N][N]", "vector<vector<int>>& grid")
        .between("class Solution {\n", "};\n")
}

pub(crate) fn java() -> Source {
    beyond_c("Sudoku.java", "boolean")
        .with("int grid[N][N]", "int[][] grid")
        .between("public class Sudoku {\n", "}\n")
}

pub(crate) fn javascript() -> Source {
    beyond_c("sudoku.js", "function")
        .with("int grid[N][N]", "grid")
        .with(", int ", ", ")
        .with("int ", "let ")
        .with("row / 3 *", "(row / 3 | 0) *")
        .with("col / 3 *", "(col / 3 | 0) *")
        .with("i / 3", "(i / 3 | 0)")
        .with("/ 9", "/ 9 | 0")
}

pub(crate) fn python() -> Source {
    let text = "\
def isSafe(grid, row, col, num):
    for i in range(9):
        r, c = row // 3 * 3 + i // 3, col // 3 * 3 + i % 3
        if i != col and grid[row][i] == num: return False
        if i != row and grid[i][col] == num: return False
        if (r, c) != (row, col) and grid[r][c] == num: return False
    return True

def isValid(grid):
    return all(isSafe(grid, r, c, grid[r][c]) for r in range(9) for c in range(9) if grid[r][c])

def isSolved(grid):
    return all(0 not in row for row in grid) and isValid(grid)

def solve(grid, at=0):
    if at == 81: return True
    row, col = divmod(at, 9)
    if grid[row][col] != 0: return solve(grid, at + 1)
    for num in range(1, 10):
        if isSafe(grid, row, col, num):
            grid[row][col] = num
            if solve(grid, at + 1): return True
            grid[row][col] = 0
    return False
";
    Source { name: "sudoku.py", text: text.into() }
}
