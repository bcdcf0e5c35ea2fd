import { type Cell, Game, type Grid, type Options } from "validoku";
import { type Puzzle, rulesInForce } from "./puzzle.js";

/** Writes a digit, or toggles a note. 0 erases the entry, or all the cell's notes. */
export interface Move {
  readonly cell: Cell;
  readonly digit: number;
  readonly isNote: boolean;
}

/** What the board shows, and the puzzle does not hold. */
export interface Filling {
  /** The clues with any entries. */
  readonly grid: Grid;
  readonly notes: { cell: Cell; digit: number; clashes: boolean }[];
}

/** Makes a move, and tells whether it changed anything. */
export function make(game: Game, { cell: { row, column }, digit, isNote }: Move): boolean {
  const contents = (): string => `${game.get(row, column)} ${game.notes(row, column)}`;
  const before = contents();
  if (!isNote) game.set(row, column, digit);
  else if (digit === 0) game.setNotes(row, column, []);
  else game.toggleNote(row, column, digit);
  return contents() !== before;
}

/** Asks something of the game after these moves. Its history is then the same as they. */
export function withGame<T>(
  puzzle: Puzzle,
  moves: Move[],
  ask: (game: Game) => T,
  limits: Options = {},
): T {
  const game = new Game(puzzle.grid, { ...limits, rules: rulesInForce(puzzle) });
  try {
    for (const move of moves) make(game, move);
    return ask(game);
  } finally {
    game.close();
  }
}

/** The moves that still do something, once the clues have changed. */
export function stillFitting(puzzle: Puzzle, moves: Move[]): Move[] {
  return withGame(puzzle, [], (game) =>
    moves.filter((move) => !game.isGiven(move.cell.row, move.cell.column) && make(game, move)),
  );
}

export function fillingOf(puzzle: Puzzle, moves: Move[] | undefined): Filling {
  if (!moves) return { grid: puzzle.grid, notes: [] };
  return withGame(puzzle, moves, (game) => {
    const clashing = new Set(game.clashingNotes().map((note) => JSON.stringify(note)));
    const { grid } = game;
    const notes = grid.flatMap((digits, row) =>
      digits.flatMap((entry, column) =>
        entry ? [] : game.notes(row, column).map((digit) => ({ cell: { row, column }, digit })),
      ),
    );
    return {
      grid,
      notes: notes.map((note) => ({ ...note, clashes: clashing.has(JSON.stringify(note)) })),
    };
  });
}
