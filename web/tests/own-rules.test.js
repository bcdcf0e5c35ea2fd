import assert from "node:assert/strict";
import { MAIN, scenario } from "./support.js";

const OWN = [
  { rule: "sum", name: "<i>lever</i>", cells: "r1c1 r1c2", weights: [1, -2], value: -3 },
  { rule: "pattern", name: "odd line", cells: "r2c1 r3c2", pattern: "[13]*" },
  { rule: "cage", cells: "r4c1 h1", value: 6 },
  {
    rule: "any",
    name: "either",
    of: [
      { rule: "odd", cells: "r3c4" },
      { rule: "clone", cells: "r4c4", equals: "h1" },
    ],
  },
];

function record(constraints, puzzle = 4) {
  return JSON.stringify({ puzzle, rules: { constraints } });
}

/** The constraints that the page would judge by, with each list of cells as one text. */
async function copied(app) {
  await app.click("Copy puzzle");
  const joined = (key, value) => (/^(cells|equals)$/.test(key) ? [value].flat().join(" ") : value);
  return JSON.parse(await app.clipboard(), joined).rules.constraints;
}

scenario(
  "rules of one's own are drawn with their names, and survive a link",
  async (app, page) => {
    await app.open("");
    await app.paste(record(OWN));
    await app.open(await app.fragment());
    await app.settles("More than one solution");
    assert.deepEqual(await copied(app), OWN);
    assert.deepEqual(await app.drawn(), ["any", "cage", "pattern", "sum"]);
    const names = await page.locator("#board .name").allTextContents();
    assert.deepEqual(names, ["<i>lever</i>", "odd line", "cage 6", "either"]);
    assert.match(await app.text("#legend"), /<i>lever<\/i>.*Odd line.*helper cells.*Either/s);
    assert.match(await app.text("#tally"), /4 constraints/);
    assert.match(await app.said("r4c1"), /candidates 2 4$/);

    await app.type("r2c1", "2");
    await app.settles("Breaks the rules");
    assert.deepEqual(await app.drawn(".marked"), ["pattern"]);
    assert.match(await app.text("#ladder"), /odd line at r2c1/);
  },
  MAIN,
);

scenario(
  "the editor changes or removes such a rule, and leaves the others whole",
  async (app, page) => {
    await app.open("");
    await app.paste(record(OWN));
    await app.cell("r1c1").click();
    await app.click("Edit");
    await page.getByLabel("Sum", { exact: true }).fill("-5");
    await app.click("Change");
    const changed = OWN.with(0, { ...OWN[0], value: -5 });
    assert.deepEqual(await copied(app), changed);
    assert.equal(await page.getByLabel("Kind").inputValue(), "cage");

    await page.locator("#board .name", { hasText: "either" }).click({ force: true });
    assert.match(await app.text("#editor-notice"), /can only be removed/);
    await app.press("Enter Delete");
    assert.deepEqual(await copied(app), changed.slice(0, 3));
    await app.click("Undo");
    assert.deepEqual(await copied(app), changed);
    await app.click("Undo");
    assert.deepEqual(await copied(app), OWN);
  },
);

scenario("a helper cell in a cage does not count towards a killer's total", async (app) => {
  const rows = [2, 3, 4].map((row) => ({ rule: "cage", cells: `r${row}c1-r${row}c4`, value: 10 }));
  const first = [
    { rule: "cage", cells: "r1c1 r1c2 h1", value: 6 },
    { rule: "cage", cells: "r1c3 r1c4", value: 7 },
  ];
  await app.open("");
  await app.paste(record([...first, ...rows]));
  await app.settles("More than one solution");
});

scenario(
  "an ISS link opens, and a rule that is everywhere leaves the board clear",
  async (app, page) => {
    await app.open("");
    const rules = ".Shape~4x4.Regex~MS4q~R1C1~R1C2";
    await app.paste(
      `https://sigh.github.io/Interactive-Sudoku-Solver/?q=${rules}.Thermo~R2C1~R2C2`,
    );
    await app.settles("More than one solution");
    assert.deepEqual(await app.drawn(), ["pattern", "thermometer"]);
    assert.match(await app.said("r1c1"), /candidates 1$/);

    const rows = [1, 2, 3, 4].map((row) => `r${row}c1-r${row}c4`).join(" ");
    await app.paste(record([{ rule: "count", name: "ones", cells: rows, digits: [1], value: 4 }]));
    assert.equal(await page.locator("#board .constraint .line").count(), 0);
    assert.match(await app.text("#legend"), /Ones.*too much of the board/s);
    assert.match(await app.text("#here"), /Ones at r1c1 \(4\)/);
  },
);

scenario("a puzzle that is too large for a link says so", async (app) => {
  const moves = Array.from({ length: 40_000 }, (_, nth) => [nth % 4000, [1], (nth / 4000) | 0]);
  await app.open("#board=1...............");
  await app.paste(record([{ rule: "machine", cells: "r1c1", starts: [0], accepts: [0], moves }]));
  assert.match(await app.text("#link-notice"), /too large for a link/);
  assert.equal(await app.fragment(), "");
  await app.click("Copy link");
  assert.match(await app.text("#copy-notice"), /too large for a link/);
  await app.click("Undo");
  assert.equal(await app.text("#link-notice"), "");
  assert.match(await app.fragment(), /board=1\./);
});
