// The fragment of the address, which no server sees. docs/page.md lists its fields.

import { type Cell, type Grid, type Presentation, parse, stringify } from "validoku";
import type { Constraint } from "./constraint.js";
import { packDrawing, readDrawing } from "./link-drawings.js";
import { type Move, make, withGame } from "./play.js";
import {
  CAVEATS,
  checked,
  type Puzzle,
  standardPuzzle,
  standardSymbols,
  type Units,
} from "./puzzle.js";
import type { State } from "./state.js";

const EXTRA_UNITS = ["diagonal", "windoku"] as const;
const CUT_SHORT = "it is cut short";
const CONSTRAINT =
  /^([a-z][a-z\d-]*)(?:\.((?:\w\w)*)(?:\.(-?\d*)(?:\.((?:\w\w)*)(?:\.(\w*))?)?)?)?$/;

const packed = (numbers: number[]): string => numbers.map((one) => one.toString(36)).join("");
const unpacked = (text = ""): number[] => [...text].map((one) => Number.parseInt(one, 36));
const packCells = (cells: Cell[]): string =>
  packed(cells.flatMap(({ row, column }) => [row, column]));

function unpackCells(text = ""): Cell[] {
  return (text.match(/../g) ?? []).map((pair) => {
    const [row = 0, column = 0] = unpacked(pair);
    return { row, column };
  });
}

export function toFragment({ puzzle, moves }: State): string {
  const { grid, units, constraints, off, caveats, symbols, presentation } = puzzle;
  const isOwn = symbols.join() !== standardSymbols(grid.length).join();
  const fields = Object.entries({
    board: stringify(grid),
    boxes: units.boxes ?? "",
    regions: units.regions ?? "",
    rules: EXTRA_UNITS.filter((name) => units[name]).join(),
    constraints: constraints.map(packConstraint).join("_"),
    off: off.join("_"),
    more: packUnknown(puzzle),
    caveats: caveats.join("_"),
    symbols: isOwn ? symbols.join(" ") : "",
    title: presentation?.title ?? "",
    author: presentation?.author ?? "",
    text: presentation?.rulesText ?? "",
    drawings: presentation?.drawings.map(packDrawing).join("_") ?? "",
  }).filter(([, value]) => value !== "");
  // Last, so that a link that is cut among its moves still has its whole puzzle.
  if (moves) fields.push(["moves", moves.map(packMove).join("")]);
  // First, since the start of a board may be a smaller board.
  return `#${new URLSearchParams([["length", String(lengthOf(fields))], ...fields])}`;
}

/** What the other fields have no place for, of the rules and of each constraint. */
function packUnknown({ units, constraints }: Puzzle): string {
  const { boxes, regions, diagonal, windoku, ...rules } = units;
  const each = constraints.map(({ rule, cells, equals, value, digits, withHelpers, ...rest }) => ({
    ...rest,
    ...withHelpers,
  }));
  const all = Object.entries({ rules, ...each }).filter(([, rest]) => Object.keys(rest).length > 0);
  return all.length > 0 ? JSON.stringify(Object.fromEntries(all)) : "";
}

function readUnknown(text: string | null): Record<string, object> {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    throw new Error('its field "more" cannot be read');
  }
}

function lengthOf(fields: string[][]): number {
  return fields.flat().join("").length;
}

function packConstraint({ rule, cells, value, equals, digits = [] }: Constraint): string {
  const parts = [rule, packCells(cells), value ?? "", packCells(equals), packed(digits)];
  return parts.join(".").replace(/\.+$/, "");
}

function packMove({ cell, digit, isNote }: Move): string {
  return (isNote ? "-" : "") + packed([cell.row, cell.column, digit]);
}

/** What a fragment holds, and the `damage` to its moves. It throws if its puzzle is damaged. */
export function fromFragment(fragment: string): { state: State; damage?: string | undefined } {
  const fields = new URLSearchParams(fragment.slice(1));
  const [length, moves] = [fields.get("length"), fields.get("moves")];
  const counted = [...fields].slice([...fields.keys()].indexOf("length") + 1);
  const isCut = length !== null && !(counted.length > 0 && lengthOf(counted) >= Number(length));
  // Only `moves` is ever written with no value, so another such field was cut in its name.
  const endsInName = [...fields].some(([name, value]) => value === "" && name !== "moves");
  const isLink = fields.has("board") || "#length=".startsWith(fragment.slice(0, 8));
  if ((isCut || endsInName) && moves === null && isLink) throw new Error(CUT_SHORT);
  const puzzle = readPuzzle(fields);
  if (moves === null) return { state: { puzzle } };
  const { made, damage } = readMoves(puzzle, moves);
  return { state: { puzzle, moves: made }, damage: isCut ? CUT_SHORT : damage };
}

function readPuzzle(fields: URLSearchParams): Puzzle {
  const list = (name: string, gap: string): string[] =>
    fields.get(name)?.split(gap).filter(Boolean) ?? [];
  const standard = standardPuzzle(readGrid(fields.get("board")));
  const [boxes, regions] = [fields.get("boxes"), fields.get("regions")];
  const more = readUnknown(fields.get("more"));
  const units: Units = { ...more.rules, ...(boxes || regions ? {} : standard.units) };
  if (boxes) units.boxes = boxes as Units["boxes"];
  if (regions) units.regions = regions;
  for (const name of list("rules", ",")) units[oneOf(EXTRA_UNITS, name)] = true;

  const constraints = list("constraints", "_").map((text, place): Constraint => {
    const { cells, equals, ...rest }: Constraint["withHelpers"] = more[place] ?? {};
    const lists = cells || equals ? { withHelpers: { cells, equals } } : {};
    return { ...rest, ...readConstraint(text, place), ...lists };
  });
  const off = list("off", "_").map(Number);
  if (!off.every((place) => constraints[place])) {
    throw new Error("it switches off a constraint that it does not have");
  }
  const symbols = fields.has("symbols") ? list("symbols", " ") : standard.symbols;
  if ([symbols.length, new Set(symbols).size].some((size) => size !== standard.grid.length)) {
    throw new Error("its symbols do not fit its board");
  }
  const caveats = list("caveats", "_").map((name) => oneOf(CAVEATS, name));
  const presentation = readPresentation(fields);
  return checked({ grid: standard.grid, symbols, units, constraints, off, caveats, presentation });
}

function readPresentation(fields: URLSearchParams): Presentation | undefined {
  const [title, author, rulesText, drawn] = ["title", "author", "text", "drawings"].map(
    (name) => fields.get(name) ?? undefined,
  );
  if (!(title || author || rulesText || drawn)) return undefined;
  return { title, author, rulesText, drawings: drawn?.split("_").map(readDrawing) ?? [] };
}

function readGrid(line: string | null): Grid {
  if (!line) throw new Error("it holds no board");
  const [side, isWritten] = [Math.sqrt(line.length), /^[.1-9A-P]+$/.test(line)];
  if (isWritten && !(Number.isInteger(side) && side >= 4)) {
    throw new Error(`its board has ${line.length} cells, so it may be cut short`);
  }
  // Left to guess, the reader might take a sparse board of letters for another alphabet.
  return parse(line, isWritten && side > 9 ? { symbols: standardSymbols(side).join("") } : {});
}

function oneOf<Name extends string>(names: readonly Name[], text: string): Name {
  const name = names.find((known) => known === text);
  if (!name) throw new Error(`"${text.slice(0, 32)}" is not one of: ${names.join(", ")}`);
  return name;
}

function readConstraint(text: string, place: number): Constraint {
  const [, rule, cells, value, equals, digits] = CONSTRAINT.exec(text) ?? [];
  if (!rule) throw new Error(`its constraint ${place + 1} cannot be read`);
  return {
    rule,
    cells: unpackCells(cells),
    equals: unpackCells(equals),
    value: value ? Number(value) : undefined,
    // These may list no digit.
    digits: digits || rule === "allowed" || rule === "count" ? unpacked(digits) : undefined,
  };
}

function readMoves(puzzle: Puzzle, text: string): { made: Move[]; damage?: string } {
  return withGame(puzzle, [], (game) => {
    const made: Move[] = [];
    for (const [, dash, numbers = ""] of text.matchAll(/(?!$)(-?)(.{0,3})/gs)) {
      if (numbers.length < 3) return { made, damage: CUT_SHORT };
      const [row = 0, column = 0, digit = 0] = unpacked(numbers);
      const move = { cell: { row, column }, digit, isNote: dash !== "" };
      try {
        if (make(game, move)) made.push(move);
      } catch {
        return { made, damage: `its move ${made.length + 1} does not fit its board` };
      }
    }
    return { made };
  });
}

export function damageNotice(damage: string, { moves = [] }: State): string {
  const kept = moves.length === 1 ? "first move" : `first ${moves.length} moves`;
  return `The link is damaged: ${damage}. Here is its puzzle${moves.length > 0 ? `, with its ${kept}` : ""}.`;
}
