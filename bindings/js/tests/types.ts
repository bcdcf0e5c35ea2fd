// Compiled against the installed package, never run.

import { Game, type Grid, judge, judgeBatch, parseAll, type Verdict } from "validoku";
import { isValid } from "validoku/rules";

export const valid: boolean = isValid([[0]]);
export const verdict: Verdict = judge([[0]], { require: "unique", boxes: "2x3" }).verdict;
const boards = parseAll("").flatMap((record) => (record.error ? [] : [record.board]));
export const verdicts: Verdict[] = boards.map((board) => judge(board).verdict);
// @ts-expect-error: one may have rules of its own.
export const grids: Grid[] = boards;
export const count: number = judgeBatch(new Uint8Array(), { side: 4, require: "solved" }).length;

const own = [
  { rule: "sum", cells: "r1c1 h1", weights: [1, -1], min: -2, max: 0 },
  { rule: "table", cells: "r1c1 r1c2", pairs: [[1, 2]], all_pairs: true },
  { rule: "machine", cells: "r1c1", starts: [0], accepts: [1], moves: [[0, [1, 3], 1]] },
];
judge("", { rules: { constraints: [{ rule: "any", name: "mine", of: own }] } });

const review = Game.fromJSON(new Game("").toJSON()).review();
export const mistake: number | undefined =
  review.status === "mistaken" ? review.firstMistake : undefined;

// @ts-expect-error: there is no such question.
judge("", { require: "easy" });
// @ts-expect-error: a number is no board.
judge(5);
