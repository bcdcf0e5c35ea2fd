import { toCells } from "./board.js";
import { InputError } from "./errors.js";
import { type Options, toSettings } from "./options.js";
import { restore } from "./restore.js";
import type { Board, Cell, CellValue, Conflict, Edit, Grid, Review, SavedGame } from "./types.js";
import { describe, isWhole, refuseDigit, toDigit } from "./values.js";
import { GameState } from "./wasm/core.js";

/**
 * A puzzle being played: the givens, the player's entries, and the history of moves.
 * Rows and columns count from 0. An entry may clash and still stand, as games allow.
 */
export class Game {
  static readonly name = "Game";
  #open: GameState | undefined;

  /** Starts a game whose givens are the puzzle's clues. The puzzle need not be sound. */
  constructor(puzzle: Board, options?: Options) {
    const settings = toSettings(options);
    this.#open = new GameState(toCells(puzzle, settings), settings);
  }

  /** Restores what `toJSON` or `JSON.stringify` made of a game. A damaged save is an error. */
  static fromJSON(saved: SavedGame | string): Game {
    return restore(saved, (givens, options) => new Game(givens, options));
  }

  /** The game with its rules and history, for `Game.fromJSON`. */
  toJSON(): SavedGame {
    return this.#state.save();
  }

  /** The number of rows, columns and digits. */
  get side(): number {
    return this.#state.side();
  }

  /** A copy of the givens. */
  get givens(): Grid {
    return this.#state.givens();
  }

  /** A copy of the givens with the player's entries. */
  get grid(): Grid {
    return this.#state.grid();
  }

  /** The moves that stand, oldest first. */
  get history(): Edit[] {
    return this.#state.history();
  }

  /** The moves that can be redone, the next one first. */
  get undone(): Edit[] {
    return this.#state.undone();
  }

  /** The digit in a cell, with 0 for empty. */
  get(row: number, column: number): number {
    this.#checkCell(row, column);
    return this.#state.get(row, column);
  }

  /** Whether a cell holds a given. */
  isGiven(row: number, column: number): boolean {
    this.#checkCell(row, column);
    return this.#state.is_given(row, column);
  }

  /** Writes a digit, even if it clashes, and forgets the moves that were undone. 0 erases. */
  set(row: number, column: number, digit: CellValue): void {
    this.#state.set(row, column, this.#checkDigit(row, column, digit));
  }

  /** Empties a cell. */
  erase(row: number, column: number): void {
    this.set(row, column, 0);
  }

  /** Takes back the last move, and returns it. */
  undo(): Edit | null {
    return this.#state.undo();
  }

  /** Makes the move that was last undone, and returns it. */
  redo(): Edit | null {
    return this.#state.redo();
  }

  /** Whether the cell is no given, and the digit would clash with nothing. It may still be wrong. */
  isLegal(row: number, column: number, digit: CellValue): boolean {
    return this.#state.is_legal(row, column, this.#checkDigit(row, column, digit));
  }

  /** The cells that the digit would clash with. */
  clashes(row: number, column: number, digit: CellValue): Cell[] {
    return this.#state.clashes(row, column, this.#checkDigit(row, column, digit));
  }

  /** The digits that are legal in a cell. A given has none. */
  candidates(row: number, column: number): number[] {
    this.#checkCell(row, column);
    return this.#state.candidates(row, column);
  }

  /** Every repeated digit, ordered by unit and then by digit. */
  conflicts(): Conflict[] {
    return this.#state.conflicts();
  }

  /** Whether the board is full and breaks no rule. */
  isSolved(): boolean {
    return this.#state.is_solved();
  }

  /** Whether some solution agrees with every entry. */
  canFinish(): boolean {
    return this.#state.can_finish();
  }

  /** Finds the player's mistakes. If the puzzle has several solutions, heading for any is right. */
  review(): Review {
    return this.#state.review();
  }

  /** Undoes the first mistake and every move after it, and returns how many that was. */
  rewindToFirstMistake(): number {
    return this.#state.rewind_to_first_mistake();
  }

  /** Frees the game's memory now. The garbage collector does so otherwise. */
  close(): void {
    this.#open?.free();
    this.#open = undefined;
  }

  get #state(): GameState {
    if (this.#open) return this.#open;
    throw new TypeError("the game is closed");
  }

  #checkCell(row: number, column: number): void {
    const side = this.side;
    if (isWhole(row, 0, side - 1) && isWhole(column, 0, side - 1)) return;
    const place = `row ${describe(row)}, column ${describe(column)}`;
    const message = `${place} is not on the board, where both run from 0 to ${side - 1}`;
    throw new InputError("move", message, { cell: { row, column } });
  }

  #checkDigit(row: number, column: number, digit: unknown): number {
    this.#checkCell(row, column);
    return toDigit(digit, this.side) ?? refuseDigit(digit, { row, column }, this.side);
  }
}
