// All that a user can change is one value, and each action makes a new one from the last.

import type { Cell, Grid } from "validoku";
import { type Move, make, stillFitting, withGame } from "./play.js";
import {
  checked,
  clueCount,
  emptyGrid,
  type Puzzle,
  type Ruling,
  standardPuzzle,
} from "./puzzle.js";

export interface State {
  readonly puzzle: Puzzle;
  /** The moves of the game, while the givens are locked. */
  readonly moves?: Move[] | undefined;
  /** Those of a game that was unlocked, until it is locked again. */
  readonly shelved?: Move[] | undefined;
  /** Whether the user set the rules, so that they hold for clues that come without any. */
  readonly hasChosenRules?: boolean | undefined;
  readonly source?: Source | undefined;
  /** What the box for a jigsaw map holds, while that is no map. */
  readonly mapDraft?: { text: string; refusal: string } | undefined;
}

/** The solution that was stored with a puzzle. */
export interface Stored {
  readonly solution: Grid;
  readonly partial: boolean | undefined;
}

/** The text in the paste box, and what was read of it. */
export interface Source {
  readonly text: string;
  /** Which of its records was read, from 0. */
  readonly index: number;
  readonly count: number;
  readonly notice: string;
  readonly isRefused: boolean;
  /** The record that is on the board, if any is. */
  readonly shown?: Shown | undefined;
  /** What the user made of the records that were on it before, the latest last. */
  readonly work?: Work[] | undefined;
  /** The other rules that a bare board may have been meant for. */
  readonly offer?: { name: "earlier" | "standard"; ruling: Ruling } | undefined;
  readonly stored?: Stored | undefined;
}

export interface Shown {
  readonly index: number;
  /** How many records its text had. */
  readonly count: number;
  readonly asRead: State;
  /** Whether it came without rules. */
  readonly isBare: boolean;
}

export interface Work extends Shown {
  readonly made: State;
}

/** The cell in which two states differ, if that is one clue or one move. */
export function changedCell(one: State, other: State): Cell | undefined {
  const [fewer = [], more = []] = [one.moves ?? [], other.moves ?? []].sort(
    (first, second) => first.length - second.length,
  );
  if (one.moves && other.moves && more.length === fewer.length + 1) return more.at(-1)?.cell;
  const cells = differences(one.puzzle.grid, other.puzzle.grid);
  return cells?.length === 1 ? cells[0] : undefined;
}

/** Grids of two sizes have none that could be listed. */
export function differences(one: Grid, other: Grid): Cell[] | undefined {
  if (one.length !== other.length) return undefined;
  return one.flatMap((digits, row) =>
    digits.flatMap((digit, column) => (digit === other[row]?.[column] ? [] : { row, column })),
  );
}

/** Whether moves or constraints are gone, or more than one clue. */
export function isReplaced(before: State, after: State): boolean {
  const cells = differences(before.puzzle.grid, after.puzzle.grid);
  return (
    !cells ||
    cells.length > 1 ||
    JSON.stringify(before.puzzle.constraints) !== JSON.stringify(after.puzzle.constraints) ||
    (before.moves ?? []).some((move, made) => move !== after.moves?.[made])
  );
}

/** Edits a clue, or makes a move. A locked given stays as it is, and an entry takes no notes. */
export function written(state: State, cell: Cell, digit: number, asNote = false): State {
  const { puzzle, moves } = state;
  const { row, column } = cell;
  if (!moves) {
    const grid = puzzle.grid.map((cells, at) => (at === row ? cells.with(column, digit) : cells));
    return { ...state, puzzle: { ...puzzle, grid } };
  }
  return withGame(puzzle, moves, (game) => {
    const isFilled = game.get(row, column) !== 0;
    const move = { cell, digit, isNote: digit === 0 ? !isFilled : asNote };
    const isBarred = game.isGiven(row, column) || (move.isNote && isFilled);
    return !isBarred && make(game, move) ? { ...state, moves: [...moves, move] } : state;
  });
}

/** Takes back every move, or removes the clues, or with none left the rules. */
export function cleared(state: State): State {
  const { puzzle, moves } = state;
  if (moves) return { ...state, moves: [] };
  const grid = emptyGrid(puzzle.grid.length);
  if (clueCount(puzzle) === 0) return { puzzle: standardPuzzle(grid) };
  return { puzzle: { ...puzzle, grid }, hasChosenRules: state.hasChosenRules };
}

export function lockToggled(state: State): State {
  const { puzzle, moves, shelved = [] } = state;
  if (moves) return { ...state, moves: undefined, shelved: moves };
  return { ...state, moves: stillFitting(puzzle, shelved), shelved: undefined };
}

/** A game goes on under the new rules. It throws if they do not fit. */
export function ruled(state: State, changes: Partial<Ruling>): State {
  return { ...state, puzzle: checked({ ...state.puzzle, ...changes }) };
}

/** The same for rules that the user sets. */
export function chosen(state: State, changes: Partial<Ruling>): State {
  return { ...ruled(state, changes), hasChosenRules: true };
}

export function switched(state: State, places: number[], isOn: boolean): State {
  const off = new Set(state.puzzle.off);
  for (const place of places) off[isOn ? "delete" : "add"](place);
  return ruled(state, { off: [...off].sort((one, other) => one - other) });
}

/** Lets the declared rules be checked, though the puzzle may have more. */
export function released(state: State): State {
  return ruled(state, { caveats: state.puzzle.caveats.filter((name) => name !== "withheld") });
}
