import assert from "node:assert/strict";
import { test } from "node:test";
import * as validoku from "validoku";
import { names, P, refusal, rows } from "./support.js";

const rules = { constraints: [{ rule: "cage", cells: ["r1c1", "r1c2"], value: 5 }] };
const BROKEN = "12..............";

test("a broken cage is named everywhere", () => {
  const cells = [0, 1].map((column) => ({ row: 0, column }));
  const broken = [
    { constraint: 0, rule: "cage", cells, message: "the cage at r1c1 sums to 3, not 5" },
  ];
  assert.equal(validoku.isValid(BROKEN, { rules }), false);
  assert.deepEqual(validoku.violations(BROKEN, { rules }), broken);
  assert.deepEqual(new validoku.Game(BROKEN, { rules }).violations(), broken);
  assert.deepEqual(validoku.verify(BROKEN, "1234341221434321", { rules }).violations, broken);
  assert.deepEqual(validoku.contradiction(BROKEN, { rules }).rules, [0]);
});

test("bad rules are never ignored", () => {
  const bad = (rules, message) => refusal(() => validoku.isValid(P, { rules }), "option", message);
  bad({ diagonals: true }, /diagonals/);
  bad({ constraints: [{ rule: "kage" }] }, /kage/);
  bad({ constraints: [{ rule: "odd", cells: "r10c1" }] }, /r10c1/);
  bad({ constraints: [{ rule: "cage", cells: "r1c3", value: Number.NaN }] }, /NaN/);
  bad(new Map([["diagonal", true]]), /plain/);
  bad([], /object/);
  refusal(() => validoku.isValid(P, { rules, diagonal: true }), "option", /only one/);
  assert.throws(() => validoku.isValid(P, { partial: true }), /not an option/);
});

test("a text keeps its rules, and is refused as a bare board", () => {
  const text = JSON.stringify({ id: "a", puzzle: BROKEN, rules });
  assert.deepEqual(validoku.violations(text, { rules }), validoku.violations(BROKEN, { rules }));
  assert.deepEqual([validoku.isValid(text), validoku.isValid(BROKEN)], [false, true]);
  assert.equal(new validoku.Game(text).violations().length, 1);
  refusal(() => validoku.parse(text), "unsupported", /of its own/);
  const [record] = validoku.parseAll(text);
  assert.deepEqual(
    [record.board, record.rules, record.id],
    [{ clues: rows(BROKEN), rules }, rules, "a"],
  );
});

test("the board of a record keeps its rules, or is refused", () => {
  const text = JSON.stringify({ puzzle: BROKEN, rules });
  const board = structuredClone(validoku.parseAll(text)[0].board);
  assert.equal(validoku.isValid(board), false);
  assert.deepEqual(validoku.judge(board), validoku.judge(text));
  assert.deepEqual(validoku.judge(board, { rules }), validoku.judge(text));
  assert.equal(new validoku.Game(board).violations().length, 1);
  assert.equal(validoku.verify(board, "1234341221434321").correct, false);
  refusal(() => validoku.stringify(board), "unsupported", /of its own/);
  refusal(() => validoku.isValid({ ...board, rules: undefined }), "option", /object/);
  assert.throws(() => validoku.isValidBatch(board), TypeError);
});

test("a game is checked against a trusted solution", () => {
  const [puzzle, solution] = ["1...............", "1243342143122134"];
  const text = JSON.stringify({ puzzle, rules: "Corners differ.", solution });
  refusal(() => new validoku.Game(text), "unsupported", /Corners/);
  const game = new validoku.Game(text, { trustSolution: true });
  game.set(0, 1, 3);
  assert.equal(game.violations()[0].message, "the stored solution at r1c2 allows 2, not 3");
  assert.equal(validoku.verify(text, solution, { trustSolution: true }).correct, true);
});

test("a rules text that may matter is refused, unless it is ignored", () => {
  const grid = Array(4).fill(Array(4).fill({}));
  const text = JSON.stringify({ size: 4, grid, ruleset: "Corners are odd." });
  const [{ error }] = validoku.parseAll(text);
  assert.match(error.message, /Corners are odd.*the option ignoreRulesText/);
  assert.equal(error.option, "ignoreRulesText");
  const [record] = validoku.parseAll(text, { ignoreRulesText: true });
  assert.deepEqual([record.board, record.unread], [rows(".".repeat(16)), ["rules-text"]]);
});

test("an answer has a score", () => {
  const [text, solution] = ["<answer>12.1341221434321</answer>", "1234341221434321"];
  assert.deepEqual(validoku.verify("....341221434321", text).answer, rows("12.1341221434321"));
  assert.equal(validoku.score("....341221434321", text), 0.5);
  assert.equal(validoku.score(".".repeat(16), text), 0);
  assert.equal(validoku.score(".".repeat(16), text, { solution }), 14 / 16);
  assert.equal(validoku.score("....341221434321", rows("1234341221434322")), 4 / 5);
  assert.equal(validoku.score("....341221434321", solution), 1);
  assert.equal(validoku.score("....341221434321", "No idea."), 0);
});

test("a judgement covers the stored solution, the symmetry and the clues", () => {
  const judge = (options) => validoku.judge("12.4.4.221434321", { require: "unique", ...options });
  const solution = "..3.............";
  assert.ok(judge({ solution, partial: true, clues: [13, Infinity] }).pass);
  assert.equal(judge({ solution }).empty.length, 15);
  assert.equal(names(judge({ solution: "....1...........", partial: true }).wrong), "r2c1");
  assert.equal(names(judge({ symmetry: "left-right" }).unpaired), "r1c2 r2c2 r2c4");
  assert.equal(judge({ clues: [0, 12] }).verdict, "clue-count");
  refusal(() => judge({ clues: [3, 2] }), "option", /fewest/);
  assert.throws(() => judge({ clues: [3] }), TypeError);
});

test("causes, labels and keys", () => {
  const crowded = `...456...789......3${".".repeat(62)}`;
  const { kind, cells, digits } = validoku.plainCause(crowded);
  assert.deepEqual([kind, names(cells), digits], ["too-few-digits", "r1c1 r1c2 r1c3", [1, 2]]);
  assert.deepEqual(validoku.contradiction(crowded).causes[0], validoku.plainCause(crowded));
  assert.deepEqual(validoku.relabelled("43.............."), rows(BROKEN));
  const keys = (options) =>
    new Set([BROKEN, "43.............."].map((board) => validoku.duplicateKey(board, options)));
  assert.deepEqual([keys().size, keys({ rules }).size], [1, 2]);
});

test("a timeout ends a search that has no other end", () => {
  const [empty, options] = [new Uint8Array(81), { budget: Infinity, timeout: 5 }];
  assert.throws(() => validoku.countSolutions(empty, Infinity, options), { stopped: true });
  assert.deepEqual([...validoku.countSolutionsBatch(empty, Infinity, options)], [-1]);
  assert.ok(validoku.judge(empty, { require: "unique", timeout: 0 }).stopped);
  assert.throws(() => validoku.isUnique(empty, { budget: 0 }), { stopped: false });
  const game = new validoku.Game(empty, { timeout: 0 });
  assert.throws(() => game.review(), { stopped: true });
  game.timeout = undefined;
  assert.ok(game.canFinish());
  for (const timeout of [-1, Number.NaN])
    refusal(() => validoku.judge(empty, { timeout }), "option", /timeout/);
});
