import type { Cell } from "validoku";

/** What the keys act on. */
export interface Keyboard {
  readonly symbols: string[];
  /** While clues are set, typing runs on from cell to cell. In a game it stays. */
  readonly runsOn: boolean;
  readonly selected: Cell;
  select(cell: Cell): void;
  write(digit: number, asNote?: boolean): void;
}

const BLANKS = [" ", ".", "0"];

/** Turns keys into digits in the user's symbols, some of which may take two keys. */
export class Typing {
  readonly #board: Keyboard;
  /** What was typed in the selected cell, while a longer symbol starts with that. */
  #prefix = "";
  /** How many cells typing has run on by, which Backspace can go back over. */
  #trail = 0;

  constructor(board: Keyboard) {
    this.#board = board;
  }

  /** For when something else selects a cell, or changes the board. */
  forget(): void {
    [this.#prefix, this.#trail] = ["", 0];
  }

  /** Returns whether the key meant anything. */
  press(event: KeyboardEvent): boolean {
    const board = this.#board;
    const { key, isShifted } = this.#meaning(event);
    const target = destination(board.selected, key, board.symbols.length - 1);
    const asNote = isShifted || undefined;
    if (target) board.select(target);
    else if (key === "Backspace") this.erase();
    else if (key === "Delete") board.write(0);
    else if (this.#prefix && this.#digitOf(this.#prefix + key)) this.#extend(key, asNote);
    else if (this.#digitOf(key) || BLANKS.includes(key)) this.#typeAnew(key, asNote);
    else return false;
    return true;
  }

  /** A digit's key is that digit on any layout, whatever character Shift or its lack makes of it. */
  #meaning(event: KeyboardEvent): { key: string; isShifted: boolean } {
    const { key, code, shiftKey } = event;
    if (this.#digitOf(key)) {
      const needsShift =
        !/[\p{L}\d]/u.test(key) || this.#digitOf(key) !== this.#digitOf(key.toLowerCase());
      return { key, isShifted: shiftKey && !needsShift };
    }
    const [, block, digit = key] = code.match(/^(Digit|Numpad)(\d)$/) ?? [];
    if (block !== "Numpad" || digit === key) return { key: digit, isShifted: shiftKey };
    // Shift turns the numpad into arrows, and Windows then hides that it is down.
    const isShifted = shiftKey || event.getModifierState("NumLock");
    return { key: isShifted ? digit : key, isShifted };
  }

  /** Puts the selection where typing that cell's digit, or not yet typing it, would have left it. */
  resume(cell: Cell, isTyped: boolean): void {
    this.#board.select(cell);
    if (isTyped) this.#runOn(0);
  }

  /** Writes a whole digit, as the keypad does. */
  enter(digit: number): void {
    const trail = this.#trail;
    this.#board.write(digit);
    this.#runOn(trail);
  }

  erase(): void {
    const trail = this.#trail - (this.#prefix ? 0 : 1);
    if (trail >= 0 && !this.#prefix) this.#step(-1);
    this.#board.write(0);
    [this.#prefix, this.#trail] = ["", Math.max(trail, 0)];
  }

  /** Writing the first key's digit again takes it back if it was a note. */
  #extend(key: string, asNote?: boolean): void {
    const [prefix, trail] = [this.#prefix, this.#trail];
    this.#board.write(this.#digitOf(prefix), asNote);
    this.#trail = trail;
    this.#type(prefix + key, asNote);
  }

  #typeAnew(key: string, asNote?: boolean): void {
    const endsSymbol = this.#prefix !== "" && this.#board.runsOn;
    if (endsSymbol) this.#runOn(this.#trail);
    if (!(endsSymbol && key === " ")) this.#type(key, asNote);
  }

  #type(text: string, asNote?: boolean): void {
    const trail = this.#trail;
    this.#board.write(this.#digitOf(text), asNote);
    const mayGoOn = this.#board.symbols.some((one) => one !== text && one.startsWith(text));
    if (mayGoOn) [this.#prefix, this.#trail] = [text, trail];
    else this.#runOn(trail);
  }

  #runOn(trail: number): void {
    const hasRun = this.#board.runsOn && this.#step(1);
    [this.#prefix, this.#trail] = ["", hasRun ? trail + 1 : 0];
  }

  #step(by: number): boolean {
    const { symbols, selected } = this.#board;
    const side = symbols.length;
    const index = selected.row * side + selected.column + by;
    if (index < 0 || index >= side * side) return false;
    this.#board.select({ row: Math.floor(index / side), column: index % side });
    return true;
  }

  /** 0 if it is no symbol. */
  #digitOf(text: string): number {
    const { symbols } = this.#board;
    const inAnyCase = symbols.findIndex((one) => one.toLowerCase() === text.toLowerCase());
    return symbols.indexOf(text) + 1 || inAnyCase + 1;
  }
}

export function destination({ row, column }: Cell, key: string, last: number): Cell | undefined {
  const targets: Record<string, Cell> = {
    ArrowUp: { row: Math.max(row - 1, 0), column },
    ArrowDown: { row: Math.min(row + 1, last), column },
    ArrowLeft: { row, column: Math.max(column - 1, 0) },
    ArrowRight: { row, column: Math.min(column + 1, last) },
    Home: { row, column: 0 },
    End: { row, column: last },
    PageUp: { row: 0, column },
    PageDown: { row: last, column },
  };
  return targets[key];
}
