import { type Cell, cellName } from "validoku";
import { byId, notify } from "../dom.js";
import { CELL_RULES, nounOf } from "../drawing/kinds.js";
import { isSameCell } from "../drawing/shapes.js";
import { type Constraint, hasHiddenParts } from "../state/constraint.js";
import { type Draft, drafted, draftOf, PROMPTS, removed, takesDigits } from "../state/draft.js";
import type { Change } from "../state/history.js";
import type { Puzzle } from "../state/puzzle.js";
import type { State } from "../state/state.js";
import { capitalised } from "../words.js";
import type { BoardView } from "./board.js";
import { type Picker, pickByPointer } from "./picking.js";

const OUTSIDE = "Select the first two cells that the clue looks along.";
const FIXED = "It has helper cells or nested rules, so here it can only be removed.";
const HINTS: Record<string, string> = {
  arrow: "Select the bulb, and then the line.",
  clone: "Select a shape, and then its copy in the same order.",
  "little-killer": OUTSIDE,
  sandwich: OUTSIDE,
  "x-sum": OUTSIDE,
  skyscraper: OUTSIDE,
};

/** Adds, changes and removes constraints. While it is open, it has the keypad's place and the grid. */
export class Editor implements Picker {
  isOpen = false;
  readonly #change: Change;
  readonly #board: BoardView;
  readonly #kind = byId<HTMLSelectElement>("kind");
  readonly #value = byId<HTMLInputElement>("value");
  /** Stands for a kind that can be changed here, but not made. */
  readonly #otherKind = new Option();
  #puzzle: Puzzle | undefined;
  #draft: Draft = { rule: "cage", cells: [], text: "" };

  constructor(change: Change, board: BoardView) {
    [this.#change, this.#board] = [change, board];
    const nouns = CELL_RULES.map((rule) => new Option(capitalised(nounOf(rule)), rule));
    this.#kind.append(...nouns.sort((one, other) => one.text.localeCompare(other.text)));
    this.#kind.onchange = () => this.#set({ rule: this.#kind.value, text: "" });
    this.#value.oninput = () => this.#set({ text: this.#value.value });
    byId("editor").onsubmit = (event) => {
      event.preventDefault();
      this.#apply();
    };
    byId("add-constraint").onclick = () => this.open();
    byId("remove").onclick = () => this.#remove();
    byId("done").onclick = () => this.#leave();
    byId("board").addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    pickByPointer(this);
  }

  get side(): number {
    return this.#board.symbols.length;
  }

  /** A draft does not outlast a change to the constraints, which may have moved its own. */
  show({ puzzle, moves }: State): void {
    const isStale = puzzle.constraints !== this.#puzzle?.constraints;
    this.#puzzle = puzzle;
    if (moves) this.isOpen = false;
    byId("desk").classList.toggle("locked", moves !== undefined);
    if (isStale || moves) this.#reset();
    else this.#set({});
  }

  /** Opens it on the constraint at `place`, or for new ones. */
  open(place?: number): void {
    this.isOpen = true;
    this.#set(place !== undefined && this.#puzzle ? draftOf(this.#puzzle, place) : {});
    this.#board.focus(this.#draft.cells[0]);
  }

  claims({ clientX, clientY }: PointerEvent): boolean {
    if (this.#draft.cells.length > 0) return false;
    const place = this.#board.picture?.markAt(clientX, clientY);
    if (place !== undefined) this.open(place);
    return place !== undefined;
  }

  toggle(cell: Cell): void {
    if (this.#isFixed) return;
    const others = this.#draft.cells.filter((one) => !isSameCell(one, cell));
    this.#set({ cells: others.length < this.#draft.cells.length ? others : [...others, cell] });
  }

  add(cell: Cell): void {
    if (!this.#draft.cells.some((one) => isSameCell(one, cell))) this.toggle(cell);
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.isOpen || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    const [{ key }, { text, rule }] = [event, this.#draft];
    if (key.startsWith("Arrow") && event.shiftKey) {
      this.add(this.#board.selected);
      this.#board.move(key);
      this.add(this.#board.selected);
    } else if (key === " ") this.toggle(this.#board.selected);
    else if (key === "Enter") this.#apply();
    else if (key === "Delete") this.#remove();
    else if (key === "Escape") this.#leave();
    else if (key === "Backspace") this.#set({ text: text.slice(0, -1) });
    else if (key.length === 1) this.#set({ text: PROMPTS[rule] ? text + key : "" });
    else if (!this.#board.move(key)) return;
    event.preventDefault();
  }

  #apply(): void {
    if (this.#isFixed) return;
    const { place } = this.#draft;
    this.#commit(
      (state) => drafted(state, this.#draft),
      `${place === undefined ? "Added" : "Changed"} the ${this.#noun}.`,
    );
  }

  #remove(): void {
    const { place } = this.#draft;
    if (place === undefined) return;
    this.#commit((state) => removed(state, [place]), `Removed the ${this.#noun}.`);
  }

  #commit(act: (state: State) => State, done: string): void {
    try {
      this.#change(act);
      this.#reset();
      notify("editor-notice", done);
      this.#board.focus();
    } catch (error) {
      notify("editor-notice", `Not applied: ${(error as Error).message}.`, true);
    }
  }

  /** Drops the draft, or with none closes. */
  #leave(): void {
    this.isOpen = this.#isBegun;
    this.#reset();
    this.#board.focus();
  }

  get #isBegun(): boolean {
    return this.#draft.cells.length > 0 || this.#draft.place !== undefined;
  }

  /** The constraint that the draft changes. */
  get #original(): Constraint | undefined {
    const { place } = this.#draft;
    return place === undefined ? undefined : this.#puzzle?.constraints[place];
  }

  get #isFixed(): boolean {
    return this.#original !== undefined && hasHiddenParts(this.#original);
  }

  get #noun(): string {
    const { rule } = this.#draft;
    return (this.#original?.rule === rule && this.#original.name) || nounOf(rule);
  }

  #reset(): void {
    const rule = CELL_RULES.includes(this.#draft.rule) ? this.#draft.rule : "cage";
    this.#set({ rule, cells: [], text: "", place: undefined });
  }

  #set(changes: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...changes };
    const { rule, cells, text, place } = this.#draft;
    this.#offerOriginalKind();
    this.#kind.disabled = byId("apply").hidden = this.#isFixed;
    [this.#kind.value, this.#value.value] = [rule, text];
    this.#value.placeholder = this.#value.ariaLabel = PROMPTS[rule] ?? "";
    this.#value.inputMode = takesDigits(rule) && this.side > 9 ? "text" : "numeric";
    this.#value.hidden = !PROMPTS[rule] || this.#isFixed;
    byId("desk").classList.toggle("editing", this.isOpen);
    byId("apply").textContent = place === undefined ? "Add" : "Change";
    byId("remove").hidden = place === undefined;
    byId("done").textContent = this.#isBegun ? "Cancel" : "Done";
    const hint = HINTS[rule] ?? "Select its cells in order.";
    const selection = cells.length > 0 ? `Selected: ${cells.map(cellName).join(" ")}` : hint;
    notify("editor-notice", this.#isFixed ? FIXED : selection);
    this.#board.picture?.pick(cells);
  }

  #offerOriginalKind(): void {
    const original = this.#original;
    this.#otherKind.remove();
    if (!original || CELL_RULES.includes(original.rule)) return;
    this.#otherKind.value = original.rule;
    this.#otherKind.text = capitalised(original.name ?? nounOf(original.rule));
    this.#kind.add(this.#otherKind);
  }
}
