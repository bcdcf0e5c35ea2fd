// Gives the core's JSON its types. It counts cells and units from 1, and JavaScript from 0.

import { type ErrorKind, InputError, UndecidedError } from "./errors.js";
import type * as Typed from "./types.js";

/** A result as the core writes it, where cells and grids are texts and a unit lies flat. */
type Written<T> = T extends Typed.Cell | Typed.Grid
  ? string
  : T extends Typed.Unit
    ? WrittenUnit
    : T extends object
      ? { [Key in keyof T]: Written<T[Key]> }
      : T;
type Reply<T, Changed extends keyof T = never> = Written<Omit<T, Changed>>;
type WrittenUnit = { unit: Typed.Unit["kind"]; index: number };
type WrittenConflict = Reply<Typed.Conflict, "unit"> & WrittenUnit;
type WrittenCause = Reply<Typed.Cause, "unit"> & { unit: WrittenUnit | null };

interface Fault {
  kind: ErrorKind | "undecided" | "stopped";
  message: string;
  cell: string | null;
  line: number | null;
  column: number | null;
  option: string | null;
}

export function toCell(name: string): Typed.Cell {
  const split = name.indexOf("c");
  return { row: Number(name.slice(1, split)) - 1, column: Number(name.slice(split + 1)) - 1 };
}

export function toGrid(line: string): Typed.Grid {
  const side = Math.sqrt(line.length);
  const rows: Typed.Grid = [];
  for (let at = 0; at < line.length; ) {
    const row: number[] = [];
    while (row.length < side) {
      // The dot comes before the digits in ASCII, and the letters after them.
      const code = line.charCodeAt(at++);
      row.push(code > 57 ? code - 55 : Math.max(code - 48, 0));
    }
    rows.push(row);
  }
  return rows;
}

function toUnit({ unit, index }: WrittenUnit): Typed.Unit {
  return { kind: unit, index: index - 1 };
}

export function toUnitCells(reply: WrittenUnit & { cells: string[] }): {
  unit: Typed.Unit;
  cells: Typed.Cell[];
} {
  return { unit: toUnit(reply), cells: reply.cells.map(toCell) };
}

export function toConflict(reply: WrittenConflict): Typed.Conflict {
  const { digit, cells, message } = reply;
  return { unit: toUnit(reply), digit, cells: cells.map(toCell), message };
}

export function toViolation(reply: Reply<Typed.Violation>): Typed.Violation {
  return { ...reply, cells: reply.cells.map(toCell) };
}

function toCells(names: string[] = []): Typed.Cell[] {
  return names.map(toCell);
}

export function toJudgement(
  reply: Pick<Typed.Judgement, "verdict" | "pass"> &
    Partial<Reply<Typed.Judgement, "conflicts" | "redundantRules">> & {
      conflicts?: WrittenConflict[];
      redundant_rules?: number[];
    },
): Typed.Judgement {
  return {
    verdict: reply.verdict,
    pass: reply.pass,
    conflicts: reply.conflicts?.map(toConflict) ?? [],
    violations: reply.violations?.map(toViolation) ?? [],
    solutions: reply.solutions?.map(toGrid) ?? [],
    differ: toCells(reply.differ),
    redundant: toCells(reply.redundant),
    redundantRules: reply.redundant_rules ?? [],
    empty: toCells(reply.empty),
    changed: toCells(reply.changed),
    wrong: toCells(reply.wrong),
    unpaired: toCells(reply.unpaired),
    stopped: reply.stopped ?? false,
  };
}

export function toVerification(
  reply: Reply<Typed.Verification, "conflicts"> & { conflicts: WrittenConflict[] },
): Typed.Verification {
  return {
    correct: reply.correct,
    changed: toCells(reply.changed),
    empty: toCells(reply.empty),
    conflicts: reply.conflicts.map(toConflict),
    violations: reply.violations.map(toViolation),
    answer: reply.answer === null ? null : toGrid(reply.answer),
    ...(reply.unreadable ? { unreadable: reply.unreadable } : {}),
  };
}

export function toCause(reply: WrittenCause): Typed.Cause {
  return { ...reply, unit: reply.unit && toUnit(reply.unit), cells: toCells(reply.cells) };
}

export function toContradiction(
  reply: Reply<Typed.Contradiction, "causes"> & { causes: WrittenCause[] },
): Typed.Contradiction {
  return { ...reply, clues: toCells(reply.clues), causes: reply.causes.map(toCause) };
}

export function toRepair(reply: Reply<Typed.Repair>): Typed.Repair {
  return { ...reply, cell: toCell(reply.cell) };
}

export function toEdit({ cell, from, to, notes }: Reply<Typed.Edit>): Typed.Edit {
  return { cell: toCell(cell), from, to, ...(notes?.length ? { notes } : {}) };
}

export function toReview(reply: {
  status: Typed.Review["status"];
  wrong: string[];
  first_mistake: number;
}): Typed.Review {
  const { status, wrong, first_mistake: firstMistake } = reply;
  return status === "mistaken" ? { status, wrong: wrong.map(toCell), firstMistake } : { status };
}

type WrittenPresentation = Partial<Typed.Presentation> & { rules_text?: string };

function toPresentation({ rules_text, ...rest }: WrittenPresentation): Typed.Presentation {
  return { drawings: [], ...rest, ...(rules_text ? { rulesText: rules_text } : {}) };
}

export function toRecord(reply: {
  line: number;
  id?: string;
  notes?: string[];
  unread?: Typed.TextRecord["unread"];
  partial?: boolean;
  rules?: Typed.Rules;
  symbols?: string[];
  presentation?: WrittenPresentation;
  board: string;
  clues: string;
  error?: Fault;
  solution?: string;
  solution_error?: Fault;
}): Typed.TextRecord {
  const {
    board,
    clues,
    error,
    solution,
    solution_error: solutionError,
    presentation,
    ...rest
  } = reply;
  const toBoard = () => (rest.rules ? { clues: toGrid(clues), rules: rest.rules } : toGrid(board));
  return {
    notes: [],
    unread: [],
    ...rest,
    ...(error ? { error: toInputError(error) } : { board: toBoard() }),
    ...(presentation ? { presentation: toPresentation(presentation) } : {}),
    ...(solution ? { solution: toGrid(solution) } : {}),
    ...(solutionError ? { solutionError: toInputError(solutionError) } : {}),
  };
}

function toInputError({ kind, message, cell, line, column, option }: Fault): InputError {
  const place = {
    cell: cell ? toCell(cell) : undefined,
    line: line ?? undefined,
    column: column ?? undefined,
    option: option?.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
  };
  return new InputError(kind as ErrorKind, message, place);
}

/** The core calls this for what it throws. */
export function thrownError(json: string): Error {
  const fault: Fault = JSON.parse(json);
  const isUndecided = fault.kind === "undecided" || fault.kind === "stopped";
  return isUndecided ? new UndecidedError(fault.kind === "stopped") : toInputError(fault);
}
