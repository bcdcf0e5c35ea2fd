import type { Cell, Grid } from "validoku";
import type { Mark, MarkKind, Report } from "../checking/report.js";
import { byId, element } from "../dom.js";
import { description } from "../drawing/kinds.js";
import { Picture, type SmallDigit } from "../drawing/picture.js";
import { reach } from "../state/constraint.js";
import type { Change } from "../state/history.js";
import { type Filling, fillingOf } from "../state/play.js";
import type { Puzzle } from "../state/puzzle.js";
import { type State, written } from "../state/state.js";
import { symbol } from "../words.js";
import { Keypad } from "./keypad.js";
import { smallDigits } from "./small-digits.js";
import { destination, type Keyboard, Typing } from "./typing.js";

const SPOKEN: Record<MarkKind, string> = {
  conflict: "in conflict",
  core: "one of the contradictory clues",
  stuck: "too few digits left",
  redundant: "redundant",
  wrong: "wrong",
};

const SMALL: Record<SmallDigit["look"], string> = {
  note: "notes",
  clashing: "clashing notes",
  candidate: "candidates",
  decisive: "unique with",
  unsettled: "unsettled",
};

/** The grid and its keypad. One cell is selected, and is the grid's only tab stop. */
export class BoardView implements Keyboard {
  symbols: string[] = [];
  runsOn = true;
  selected: Cell = { row: 0, column: 0 };
  readonly #change: Change;
  readonly #onSelect: (cell: Cell) => void;
  readonly #typing = new Typing(this);
  readonly #keypad = new Keypad(this.#typing);
  #cells: HTMLElement[] = [];
  #picture: Picture | undefined;
  #givens: number[] = [];
  #off: number[] = [];
  #filling: Filling = { grid: [], notes: [] };

  constructor(change: Change, onSelect: (cell: Cell) => void) {
    [this.#change, this.#onSelect] = [change, onSelect];
    byId("grid").addEventListener("keydown", (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!isShortcut && this.#typing.press(event)) event.preventDefault();
    });
  }

  /** Takes in the state. `showEvidence` then fills the cells. */
  show({ puzzle, moves }: State): void {
    const isResized = puzzle.symbols.length !== this.symbols.length;
    [this.symbols, this.runsOn] = [puzzle.symbols, !moves];
    [this.#givens, this.#off] = [puzzle.grid.flat(), puzzle.off];
    this.#filling = fillingOf(puzzle, moves);
    this.#typing.forget();
    if (isResized) this.#build();
    if (!this.#picture?.isOf(puzzle)) this.#hang(puzzle);
    this.#keypad.show(puzzle.symbols, moves !== undefined);
  }

  showEvidence(report: Report, solution?: Grid): void {
    const { marks, ruleMarks } = report;
    const marksAt = this.#cells.map((): Mark[] => []);
    for (const mark of marks) marksAt[this.#index(mark.cell)]?.push(mark);
    const small = smallDigits(this.#filling, report);
    const smallAt = this.#cells.map((): SmallDigit[] => []);
    for (const one of small) smallAt[this.#index(one.cell)]?.push(one);
    const [digits, answers] = [this.#filling.grid.flat(), solution?.flat()];
    this.#cells.forEach((node, index) => {
      const digit = digits[index] || answers?.[index] || 0;
      const origin = this.#givens[index]
        ? "given"
        : digits[index]
          ? "entry"
          : digit
            ? "solution"
            : "empty";
      this.#paint(node, index, { origin, digit, marks: marksAt[index], small: smallAt[index] });
    });
    this.#picture?.mark(this.#off, ruleMarks);
    const isCovered = (index: number): boolean =>
      report.candidates !== undefined || this.#cells[index]?.textContent !== "";
    this.#picture?.fill(small, !this.runsOn, isCovered);
    this.preview();
  }

  write(digit: number, asNote = this.#keypad.takesNotes): void {
    this.#change((state) => written(state, this.selected, digit, asNote));
  }

  /** The focus follows only from within the grid, so that the keypad can be used by keyboard. */
  select(cell: Cell): void {
    this.selected = cell;
    for (const [index, node] of this.#cells.entries()) {
      const isSelected = index === this.#index(cell);
      node.tabIndex = isSelected ? 0 : -1;
      node.ariaSelected = String(isSelected);
    }
    if (byId("grid").contains(document.activeElement)) this.focus();
    this.#typing.forget();
    this.#onSelect(cell);
  }

  /** Moves the selection as this key does, and tells whether it is such a key. */
  move(key: string): boolean {
    const target = destination(this.selected, key, this.symbols.length - 1);
    if (target) this.select(target);
    return target !== undefined;
  }

  focus(cell: Cell = this.selected): void {
    this.#cells[this.#index(cell)]?.focus();
  }

  /** Goes to a cell that Undo or Redo changed, so that typing goes on from there. */
  resume(cell: Cell, isRedone: boolean): void {
    this.#typing.resume(cell, isRedone && this.#givens[this.#index(cell)] !== 0);
  }

  get picture(): Picture | undefined {
    return this.#picture;
  }

  /** Points at the cell that a repair would change, or at none. */
  preview(cell?: Cell): void {
    const target = cell && this.#index(cell);
    for (const [index, node] of this.#cells.entries())
      node.toggleAttribute("data-preview", index === target);
  }

  #index({ row, column }: Cell): number {
    return row * this.symbols.length + column;
  }

  #build(): void {
    const [grid, lines] = [byId("grid"), [...this.symbols.keys()]];
    const hadFocus = grid.contains(document.activeElement);
    const rows = lines.map((row) => lines.map((column) => this.#newCell({ row, column })));
    grid.replaceChildren(...rows.map((cells) => element("div", { role: "row" }, ...cells)));
    grid.ariaLabel = `${lines.length} by ${lines.length} board`;
    this.#cells = rows.flat();
    this.select({ row: 0, column: 0 });
    if (hadFocus) this.focus();
  }

  #hang(puzzle: Puzzle): void {
    const picture = new Picture(puzzle);
    this.#picture?.element.remove();
    this.#picture = picture;
    byId("grid").before(picture.element);
    byId("board").classList.toggle("on-paper", Boolean(puzzle.presentation?.drawings.length));
    for (const [name, cells] of Object.entries({ ...picture.frame, side: this.symbols.length }))
      byId("board").style.setProperty(`--${name}`, String(cells));
    const said = this.#cells.map(() => new Set<string>());
    for (const one of puzzle.constraints) {
      const words = description(one, puzzle.symbols);
      for (const cell of reach(one)) said[this.#index(cell)]?.add(words);
    }
    for (const [index, node] of this.#cells.entries())
      node.ariaDescription = [...(said[index] ?? [])].join("; ");
  }

  #newCell(cell: Cell): HTMLElement {
    const node = element("div", { role: "gridcell", tabindex: "-1" });
    node.addEventListener("focus", () => this.select(cell));
    node.addEventListener("pointerdown", () => this.#typing.forget());
    return node;
  }

  #paint(node: HTMLElement, index: number, { origin, digit, marks = [], small = [] }: Face): void {
    const [side, write] = [this.symbols.length, (one: number) => symbol(this.symbols, one)];
    const kinds = [...new Set(marks.map(({ kind }) => kind))];
    const listed = Object.entries(SMALL).map(([look, name]) => {
      const digits = small.filter((one) => one.look === look).map((one) => write(one.digit));
      return digits.length > 0 ? `${name} ${digits.join(" ")}` : "";
    });
    const facts = [
      `${origin} ${write(digit)}`.trim(),
      ...kinds.map((kind) => SPOKEN[kind]),
      ...listed,
    ];
    const place = `Row ${Math.floor(index / side) + 1}, column ${(index % side) + 1}`;
    const label = `${place}: ${facts.filter(Boolean).join(", ")}`;
    // The label says all that the cell shows, so an equal one spares the repaint.
    if (node.ariaLabel === label) return;
    node.ariaLabel = label;
    node.className = ["cell", origin, ...kinds].join(" ");
    node.textContent = write(digit);
  }
}

/** What a cell shows. */
interface Face {
  origin: "given" | "entry" | "solution" | "empty";
  digit: number;
  marks: Mark[] | undefined;
  small: SmallDigit[] | undefined;
}
