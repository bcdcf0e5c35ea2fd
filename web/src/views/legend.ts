import { type Cell, units } from "validoku";
import type { RuleMarks } from "../checking/report.js";
import { button, byId, element } from "../dom.js";
import {
  BOARD_RULES,
  description,
  groupsOf,
  kindOf,
  sceneOf,
  valuedName,
} from "../drawing/kinds.js";
import { sample } from "../drawing/sample.js";
import type { Scene } from "../drawing/scene.js";
import { isSameCell } from "../drawing/shapes.js";
import { type Constraint, reach } from "../state/constraint.js";
import type { Change } from "../state/history.js";
import type { Puzzle } from "../state/puzzle.js";
import { switched } from "../state/state.js";
import { capitalised, count, isNumbered } from "../words.js";

/** A box that switches some constraints. */
interface Switch {
  input: HTMLInputElement;
  places: number[];
}

/** The rules in force, in words, with a switch for each constraint and each kind. */
export class Legend {
  readonly #change: Change;
  readonly #pointAt: (places: number[]) => void;
  readonly #edit: (place: number) => void;
  #puzzle: Puzzle | undefined;
  #marks: RuleMarks | undefined;
  #cell: Cell = { row: 0, column: 0 };
  #listed: Switch[] = [];
  #atCell: Switch[] = [];

  constructor(change: Change, pointAt: (places: number[]) => void, edit: (place: number) => void) {
    [this.#change, this.#pointAt, this.#edit] = [change, pointAt, edit];
  }

  show(puzzle: Puzzle): void {
    const before = this.#puzzle;
    this.#puzzle = puzzle;
    byId("units").textContent =
      `Each digit stands once in every ${unitNames(puzzle)}.${valuesNote(puzzle)}`;
    if (before?.constraints !== puzzle.constraints) {
      this.#listed = [];
      const scene = sceneOf(puzzle);
      byId("legend").replaceChildren(
        ...groupsOf(puzzle).map((places) => this.#entry(places, puzzle, scene)),
      );
      this.showCell(this.#cell);
    }
    this.showEvidence(this.#marks);
  }

  /** Lists the constraints on the selected cell. Those on the whole board have no drawing. */
  showCell(cell: Cell): void {
    const constraints = this.#puzzle?.constraints ?? [];
    [this.#cell, this.#atCell] = [cell, []];
    const applies = (one: Constraint): boolean =>
      BOARD_RULES.includes(one.rule)
        ? !one.rule.endsWith("diagonal")
        : reach(one).some((own) => isSameCell(own, cell));
    const chips: HTMLElement[] = [];
    for (const [place, one] of constraints.entries()) {
      if (!applies(one)) continue;
      const edit = button("Edit", () => this.#edit(place));
      edit.ariaDescription = valuedName(one);
      const chip = this.#chip(one, place, this.#atCell);
      chips.push(element("span", { class: "pair" }, chip, reach(one).length > 0 ? edit : ""));
    }
    byId("here").replaceChildren(...chips);
    this.showEvidence(this.#marks);
  }

  showEvidence(marks: RuleMarks | undefined): void {
    this.#marks = marks;
    const [off, marked] = [new Set(this.#puzzle?.off), new Set(marks?.places)];
    for (const { input, places } of [...this.#listed, ...this.#atCell]) {
      const on = places.filter((place) => !off.has(place)).length;
      [input.checked, input.indeterminate] = [on === places.length, on > 0 && on < places.length];
      const number = places.filter((place) => marked.has(place)).length;
      const label = input.parentElement as HTMLElement;
      label.dataset.evidence = number > 0 && marks ? marks.kind : "";
      label.dataset.number = places.length > 1 ? `${number} ` : "";
    }
  }

  #entry(places: number[], { grid, constraints }: Puzzle, scene: Scene): HTMLElement {
    const at = (place = 0): Constraint => constraints[place] as Constraint;
    const first = at(places[0]);
    const { noun, meaning } = kindOf(first, grid.length);
    const title =
      places.length > 1
        ? several(places.length, noun, scene.ownLooks.has(first) || !!first.name)
        : noun;
    const isUndrawn = scene.ownLooks.get(first)?.shape === "none" && reach(first).length > 0;
    const chips = (): HTMLElement[] =>
      places.map((place) => this.#chip(at(place), place, this.#listed));
    const each =
      places.length > 1
        ? element(
            "details",
            {},
            element("summary", {}, "Switch each"),
            element("div", { class: "row" }, ...chips()),
          )
        : "";
    return element(
      "li",
      {},
      sample(first, scene),
      this.#switch(capitalised(title), places, this.#listed),
      element(
        "p",
        {},
        isUndrawn ? `${meaning} It covers too much of the board to be drawn.` : meaning,
      ),
      each,
    );
  }

  #chip(constraint: Constraint, place: number, list: Switch[]): HTMLElement {
    const chip = this.#switch(capitalised(valuedName(constraint)), [place], list);
    chip.title = capitalised(description(constraint, this.#puzzle?.symbols ?? []));
    (chip.firstElementChild as HTMLElement).ariaDescription = chip.title;
    chip.classList.add("chip");
    return chip;
  }

  #switch(text: string, places: number[], list: Switch[]): HTMLElement {
    const input = element("input", { type: "checkbox" });
    input.onchange = () => this.#change((state) => switched(state, places, input.checked));
    list.push({ input, places });
    const label = element("label", { class: "check" }, input, text);
    label.onpointerenter = ({ pointerType }) =>
      this.#pointAt(pointerType === "mouse" ? places : []);
    input.onfocus = () => this.#pointAt(input.matches(":focus-visible") ? places : []);
    label.onpointerleave = input.onblur = () => this.#pointAt([]);
    return label;
  }
}

/** A name of one's own has no plural that could be known. */
function several(number: number, noun: string, isOwn: boolean): string {
  return isOwn ? `${noun} (${number} rules)` : count(number, noun).replace(/chs$/, "ches");
}

/** A constraint's numbers are values, whatever the symbols. */
function valuesNote({ symbols, constraints }: Puzzle): string {
  if (constraints.length === 0 || isNumbered(symbols)) return "";
  return ` In constraints, ${symbols[0]} to ${symbols.at(-1)} count as 1 to ${symbols.length}.`;
}

/** Such as `row, column and 3 × 3 box`. */
function unitNames({ grid, units: rules }: Puzzle): string {
  const names = units(grid.length, { rules }).map(({ unit: { kind }, cells }) => {
    const height = new Set(cells.map(({ row }) => row)).size;
    const longer: Partial<Record<typeof kind, string>> = {
      box: `${height}\u00a0×\u00a0${cells.length / height} box`,
      region: rules.regions?.includes(".") ? "unshaded region" : "jigsaw region",
      diagonal: "long diagonal",
      window: "shaded window",
    };
    return longer[kind] ?? kind;
  });
  return new Intl.ListFormat("en-GB").format(new Set(names));
}
