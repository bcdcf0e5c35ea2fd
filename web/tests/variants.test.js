import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import lz from "lz-string";
import { isValid } from "validoku";
import { EMPTY, MAIN, scenario } from "./support.js";

/** A 4x4 killer, which the 2 at r3c1 makes unique. */
const CAGES = [
  ["R1C1 R2C1", 4],
  ["R1C2 R1C3", 5],
  ["R1C4 R2C4 R2C3", 7],
  ["R2C2 R3C2", 5],
  ["R3C1 R4C1 R4C2", 9],
  ["R3C3 R4C3", 6],
  ["R3C4 R4C4", 4],
];

function link(clues, more = {}) {
  const grid = clues
    .match(/..../g)
    .map((row) => [...row].map((one) => (one === "." ? {} : { value: Number(one), given: true })));
  const killercage = CAGES.map(([cells, sum]) => ({ cells: cells.split(" "), value: String(sum) }));
  const payload = lz.compressToBase64(JSON.stringify({ size: 4, grid, killercage, ...more }));
  return `https://www.f-puzzles.com/?load=${payload}`;
}

const UNIQUE = "........2.......";

function labels(page, evidence) {
  return page.locator(`#legend .chip[data-evidence=${evidence}]`).allTextContents();
}

scenario(
  "a setter's link is drawn, explained and judged",
  async (app, page) => {
    await app.open("");
    await app.paste(link(UNIQUE, { thermometer: [{ lines: [["R1C1", "R1C2"]] }] }));
    await app.settles("Exactly one solution");
    assert.deepEqual(await app.drawn(), [...Array(7).fill("cage"), "thermometer"]);
    assert.equal((await page.locator("#board .sum").allTextContents()).join(), "4,5,7,5,9,6,4");
    assert.match(await app.text("#legend"), /7 cages.*Thermometer.*Digits rise from the bulb/s);
    assert.deepEqual(await app.drawn(".marked"), []);
    await page.getByLabel("Mark what can go").check();
    assert.ok((await app.drawn(".marked")).includes("thermometer"));
  },
  MAIN,
);

scenario("the README's killer is the example, also as a killer string", async (app) => {
  const text = readFileSync(new URL("../killer.json", import.meta.url), "utf8");
  await app.open("");
  await app.click("Killer");
  await app.settles("Exactly one solution");
  await app.cell("r5c5").focus();
  await app.screenshot("killer");
  const example = await app.fragment();
  await app.click("Sound");
  await app.paste(text);
  assert.equal(await app.fragment(), example);

  const codes = [];
  JSON.parse(text).rules.constraints.forEach(({ cells, value }, nth) => {
    for (const [, row, column] of cells.matchAll(/r(.)c(.)/g))
      codes[row * 9 + Number(column) - 10] = value * 256 + nth;
  });
  await app.paste(`3x3::k:${codes.join(":")}:`);
  await app.settles("Exactly one solution");
  assert.equal((await app.drawn()).length, 27);
});

scenario(
  "broken and contradictory constraints are marked, whichever are off",
  async (app, page) => {
    await app.open("");
    await app.paste(link("1..........1...."));
    await app.settles("No solution");
    const core = ["Cage at r3c1 (9)"];
    assert.deepEqual(await labels(page, "contradictory"), core);
    assert.match(
      await app.text("#ladder"),
      /1 ringed clue and 1 marked constraint cannot all hold/,
    );
    assert.equal((await app.drawn(".marked")).length, 1);

    await app.cell("r1c1").click();
    await page.locator("#here").getByLabel("Cage at r1c1").uncheck();
    await app.type("r4c4", "2");
    await app.settles("Breaks the rules");
    assert.deepEqual(await labels(page, "broken"), ["Cage at r3c4 (4)"]);
    assert.equal(await page.locator("#board .marked .sum").textContent(), "4");
    assert.match(await app.text("#ladder"), /The cage at r3c4 sums to 3, not 4/);
  },
);

scenario(
  "constraints can be switched off, and the address knows",
  async (app, page) => {
    await app.open("");
    await app.paste(link(UNIQUE));
    await app.settles("Exactly one solution");
    await page.getByLabel("7 cages").uncheck();
    await app.settles("More than one solution");
    await app.open(await app.fragment());
    assert.equal((await app.drawn(".off")).length, 7);
    assert.equal(await app.text("#caveat"), "7 constraints are switched off.");
    await page.getByLabel("7 cages").check();
    await app.settles("Exactly one solution");
    await app.click("Undo");
    await app.settles("More than one solution");
  },
  MAIN,
);

scenario("unexplained drawings hold the verdict back until it is asked for", async (app, page) => {
  await app.open("");
  await app.paste(link(UNIQUE, { line: [{ lines: [["R1C1", "R2C2"]] }], ruleset: "Lines rise." }));
  await app.settles("Not checked");
  await app.open(await app.fragment());
  await app.settles("Not checked");
  assert.match(await app.text("#ladder"), /drawings/);
  await app.type("r3c4", "2");
  assert.deepEqual(
    [await app.cells(".conflict"), await app.text("#headline")],
    ["r3c1 r3c4", "Not checked"],
  );
  await app.click("Undo");
  await app.click("Check the declared rules");
  await app.open(await app.fragment());
  await app.settles("Exactly one solution");
  assert.match(await app.text("#caveat"), /without the puzzle's drawings and rules text/);
  await app.click("Copy puzzle");
  await page.getByText("it leaves out the warning of its drawings").waitFor();
});

scenario("a rules text holds back a verdict that it could overturn", async (app) => {
  await app.open("");
  const open = "1...............";
  for (const text of [link(open, { ruleset: "Corners are odd." }), `Anti-King Sudoku\n${open}`]) {
    await app.paste(text);
    await app.settles("Not checked");
    assert.match(await app.text("#ladder"), /rules text/);
    await app.click("Check the declared rules");
    await app.settles("More than one solution");
    assert.match(await app.text("#caveat"), /without the puzzle's rules text/);
  }
  await app.paste(link(UNIQUE, { ruleset: "Corners are odd." }));
  await app.settles("Exactly one solution");
});

scenario("a stored solution is checked", async (app) => {
  await app.open("");
  for (const [digits, answer] of [
    ["1234341221434321", "Yes"],
    ["1234341221434312", "No"],
    ["1234000000000000", "Yes"],
    ["3214000000000000", "No"],
  ]) {
    await app.paste(link(UNIQUE, { solution: [...digits].map(Number) }));
    await app.settles(answer === "Yes" ? "Exactly one solution" : "Wrong stored solution");
    assert.equal((await app.answers())[4], answer);
  }
});

scenario(
  "a killer is played with notes, and the address holds them",
  async (app, page) => {
    const notes = () => page.locator("#board .notes text").allTextContents();
    await app.open("");
    await app.paste(link(UNIQUE));
    await app.click("Lock and play");
    await app.click("Notes");
    await app.type("r1c1", "1");
    await app.click("2");
    await app.click("Notes");
    await app.type("r1c2", "Shift+Digit3");
    await app.open(await app.fragment());
    assert.deepEqual(await notes(), ["1", "2", "3"]);
    assert.deepEqual(await page.locator(".notes .clashing").allTextContents(), ["2"]);

    await app.type("r1c1", "3");
    await app.settles("Dead end");
    assert.match(await app.text("#ladder"), /move 4, which put 3 at r1c1/);
    await app.type("r2c1", "4");
    assert.deepEqual(await app.drawn(".marked"), ["cage"]);
    await app.settles("Dead end");
    await app.click("Rewind 2 moves");
    await app.type("r1c1", "Backspace");
    await app.settles("On track");
    assert.deepEqual(await notes(), ["3"]);
  },
  MAIN,
);

scenario("a killer whose cages have the wrong total says so", async (app) => {
  const killercage = CAGES.map(([cells, sum], nth) => ({
    cells: cells.split(" "),
    value: String(nth ? sum : sum + 1),
  }));
  await app.open("");
  await app.paste(link(".".repeat(16), { killercage }));
  await app.settles("No solution");
  assert.match(await app.text("#ladder"), /cages total 41, but .* 40/);
});

scenario("a broken constraint is told in the board's symbols", async (app) => {
  const symbols = [..."0123456789ABCDEF"].join("+");
  await app.open(
    `#board=B2${".".repeat(254)}&constraints=thermometer.0001&symbols=${symbols}&moves=`,
  );
  assert.match(await app.text("#ladder"), /thermometer at r1c1 is broken by A at r1c1, 1 at r1c2/);
  assert.match(await app.text("#units"), /0 to F count as 1 to 16/);
});

/** One constraint of every kind that the engine has, in the first shape that it takes. */
function everyKind() {
  const fault = (constraint) => {
    try {
      isValid(EMPTY, { rules: { constraints: [constraint] } });
    } catch ({ message }) {
      return message;
    }
  };
  const kinds = fault({ rule: "?" }).split("one of: ")[1].split(", ");
  const lists = ["r1c1-r1c9", "r2c2 r2c3 r3c2 r3c3", "r5c5 r5c6", undefined];
  const extras = [
    {},
    { value: 5 },
    { digits: [1, 2] },
    { equals: "r7c7 r7c8" },
    { digits: [1], min: 1 },
    { pairs: [[1, 2]] },
    { pattern: "1.*" },
    { starts: [0], accepts: [0], moves: [[0, [1, 2], 0]] },
    { of: [{ rule: "odd", cells: "r9c9" }] },
  ];
  const shapes = lists.flatMap((cells) => extras.map((extra) => ({ cells, ...extra })));
  return kinds.map((rule) => ({ rule, ...shapes.find((shape) => !fault({ rule, ...shape })) }));
}

scenario("every kind has words, a drawing if it has cells, and a link", async (app, page) => {
  const constraints = everyKind();
  assert.ok(constraints.length > 48);
  await app.open("");
  await app.paste(JSON.stringify({ puzzle: 9, rules: { constraints } }));
  await app.click("Copy puzzle");
  const copied = JSON.parse(await app.clipboard());
  await app.open(await app.fragment());
  await app.click("Copy puzzle");
  assert.deepEqual(JSON.parse(await app.clipboard()), copied);

  const meanings = await page.locator("#legend p").allTextContents();
  assert.equal(
    meanings.filter((text) => !text.includes("cannot explain")).length,
    constraints.length,
  );
  const drawn = await app.drawn();
  assert.deepEqual(
    constraints.filter(({ rule, cells, of }) => (cells || of) && !drawn.includes(rule)),
    [],
  );
  assert.doesNotMatch(await page.locator("#board").innerHTML(), /NaN|undefined/);
});
