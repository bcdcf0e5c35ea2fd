// The records of a pasted text. The worker reads them, since a data set takes a while.

import { parseAll, type TextRecord } from "validoku";
import { damageNotice, fromFragment } from "./link.js";
import { type Caveat, checked, fromRules, standardPuzzle } from "./puzzle.js";
import type { State, Stored } from "./state.js";

export type Reading =
  | { refusal: string }
  | { state: State; isBare: boolean; remarks: string[]; stored?: Stored | undefined };

type Entry = { line: number } & ({ fragment: string } | { record: TextRecord; held: boolean });

const OWN_LINK = /(?<!\S)\S*?(#(?:length=\d+&)?board=[\w%&=.,+*-]*)\S*/g;
const LENIENCIES: unknown[] = ["ignoreDrawings", "ignoreRulesText"];

/** Stepping through a text reads it once. */
let last: { text: string; entries: Entry[] } | undefined;

/** The last record stands in for one that the text no longer has. */
export function readRecord(
  text: string,
  wanted: number,
): { reading: Reading; index: number; count: number } {
  if (last?.text !== text) last = { text, entries: entriesOf(text) };
  const count = last.entries.length;
  const index = Math.min(wanted, count - 1);
  try {
    return { reading: read(last.entries[index] as Entry), index, count };
  } catch (error) {
    return { reading: { refusal: (error as Error).message }, index, count };
  }
}

function entriesOf(text: string): Entry[] {
  const links: Entry[] = [];
  const withoutLinks = (line: string, nth: number): string =>
    line.replace(OWN_LINK, (_, fragment: string) => {
      links.push({ line: nth + 1, fragment });
      return "";
    });
  const rest = text.includes("board=") ? text.split("\n").map(withoutLinks).join("\n") : text;
  const strict = parseAll(rest);
  // A puzzle that is held back is still drawn, and only for that is the text read again.
  const lenient = strict.some(({ error }) => LENIENCIES.includes(error?.option))
    ? parseAll(rest, { ignoreDrawings: true, ignoreRulesText: true })
    : strict;
  // One refusal may stand for a whole list of boards, and then none could be told to be held back.
  const records = lenient.length === strict.length ? lenient : strict;
  const entries = records
    .map((record, nth) => ({ line: record.line, record, held: !strict[nth]?.board }))
    .filter(({ record }) => links.length === 0 || record.error?.kind !== "no-board");
  return [...links, ...entries].sort((one, other) => one.line - other.line);
}

function read(entry: Entry): Reading {
  if ("fragment" in entry) return readLink(entry.fragment);
  const { board, error, rules, symbols, notes, unread, solution, partial, solutionError } =
    entry.record;
  const { presentation } = entry.record;
  if (!board) throw error;
  const caveats: Caveat[] = unread.includes("drawings") ? ["drawings"] : [];
  if (unread.includes("rules-text") || (entry.held && caveats.length === 0)) caveats.push("text");
  if (entry.held) caveats.push("withheld");
  const standard = standardPuzzle("clues" in board ? board.clues : board);
  const own = { ...(rules && fromRules(rules)), symbols: symbols ?? standard.symbols, caveats };
  const remarks = [...notes];
  if (solutionError) remarks.push(`its stored solution was not read: ${solutionError.message}`);
  const isBare = !rules && !presentation && caveats.length === 0;
  const stored = solution && { solution, partial };
  return {
    state: { puzzle: checked({ ...standard, ...own, presentation }) },
    isBare,
    remarks,
    stored,
  };
}

/** In a sentence, the last dot or comma may not be the link's. */
function readLink(fragment: string): Reading {
  const attempt = (text: string): Reading => {
    try {
      const { state, damage } = fromFragment(text);
      return { state, isBare: false, remarks: damage ? [damageNotice(damage, state)] : [] };
    } catch (error) {
      return { refusal: `the link is damaged: ${(error as Error).message}` };
    }
  };
  const [whole, shorter] = [attempt(fragment), attempt(fragment.replace(/[.,]$/, ""))];
  return [whole, shorter].find((one) => "remarks" in one && one.remarks.length === 0) ?? whole;
}
