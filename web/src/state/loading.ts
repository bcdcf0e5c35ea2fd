import { sentence } from "../words.js";
import { stillFitting } from "./play.js";
import { hasStandardRules, rulingOf, standardRuling } from "./puzzle.js";
import type { Reading } from "./records.js";
import { differences, ruled, type Shown, type Source, type State, type Work } from "./state.js";

/** How a text came to be read: whole, by a step to another of its records, or by a keystroke. */
export type Cause = "paste" | "step" | "typing";

/** The state once a record of a text is read. A refused one leaves the board as it was. */
export function loaded(
  before: State,
  latest: State,
  cause: Cause,
  place: Pick<Source, "text" | "index" | "count">,
  reading: Reading,
): State {
  const earlier = cause === "paste" ? undefined : before.source?.shown;
  const work = cause === "paste" ? [] : workSoFar(latest);
  if ("refusal" in reading) {
    const notice = `Not read: ${reading.refusal}. The board is unchanged.`;
    return { ...before, source: { ...place, notice, isRefused: true, shown: earlier, work } };
  }
  const { state, isBare, remarks, stored } = reading;
  const side = state.puzzle.grid.length;
  const shown = { index: place.index, count: place.count, asRead: state, isBare };
  const told = (ending: string, offer?: Source["offer"]): Source => {
    const opening = `Read ${[8, 11, 18].includes(side) ? "an" : "a"} ${side}x${side} board${ending}`;
    const notice = [opening, ...remarks].map(sentence).join(" ");
    return { ...place, notice, isRefused: false, shown, work, stored, offer };
  };
  const own = workOn(shown, work);
  const next = { ...(own ? resumed(own, state) : state), source: told("") };
  if (!isBare) return next;

  const ruling = rulingOf(before.puzzle);
  const fits = side === before.puzzle.grid.length;
  const { hasChosenRules } = before;
  // The rules of one bare board of a text hold for its others.
  if (fits && earlier?.isBare) return { ...ruled(next, ruling), hasChosenRules };
  if (own || cause === "step" || hasStandardRules(before.puzzle)) return next;
  if (fits && hasChosenRules) {
    const offer = { name: "standard", ruling: standardRuling(side) } as const;
    const source = told(", under the rules that you set", offer);
    return { ...ruled(next, ruling), hasChosenRules, source };
  }
  const offer = fits ? ({ name: "earlier", ruling } as const) : undefined;
  return { ...next, source: told(", under the standard rules", offer) };
}

function workSoFar({ source, mapDraft, ...made }: State): Work[] {
  const { shown, work = [] } = source ?? {};
  if (!shown) return work;
  return [...work.filter((one) => !isInPlace(one, shown)), { ...shown, made }];
}

function isInPlace(one: Shown, other: Shown): boolean {
  const isOfOneSize = one.asRead.puzzle.grid.length === other.asRead.puzzle.grid.length;
  return isOfOneSize && one.index === other.index && one.count === other.count;
}

/** A record is known again if it reads the same, or stays in its place with a few cells mended. */
function workOn(record: Shown, work: Work[]): Work | undefined {
  const { grid } = record.asRead.puzzle;
  return work.findLast((one) => {
    if (one.count !== record.count) return isAlike(one.asRead, record.asRead);
    const mended = differences(one.asRead.puzzle.grid, grid);
    return one.index === record.index && mended && mended.length <= grid.length;
  });
}

/** The user's work, with whatever has changed in the text since. */
function resumed({ asRead, made }: Work, read: State): State {
  const hasSameRules = isAlike({ ...asRead.puzzle, grid: [] }, { ...read.puzzle, grid: [] });
  const grid = read.puzzle.grid.map((digits, row) =>
    digits.map((digit, column) =>
      digit === asRead.puzzle.grid[row]?.[column] ? (made.puzzle.grid[row]?.[column] ?? 0) : digit,
    ),
  );
  const puzzle = { ...(hasSameRules ? made : read).puzzle, grid };
  const { moves } = isAlike(asRead.moves, read.moves) ? made : read;
  return { ...made, puzzle, moves: moves && stillFitting(puzzle, moves) };
}

function isAlike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function withOfferedRules(state: State): State {
  const { source } = state;
  if (!source?.offer) return state;
  const notice = `The board is under the ${source.offer.name} rules.`;
  return { ...ruled(state, source.offer.ruling), source: { ...source, notice, offer: undefined } };
}
