import assert from "node:assert/strict";
import { EMPTY, JIGSAW, MAIN, P, SOLUTION, scenario } from "./support.js";

const lines = P.match(/.{9}/g);
const rows = lines.map((line) => [...line].map((symbol) => Number(symbol) || 0));
const TEXTS = {
  "a line": P,
  "a ruled grid": lines
    .map((line) => line.match(/.../g).join("|"))
    .toSpliced(6, 0, "---+---+---")
    .toSpliced(3, 0, "---+---+---")
    .join("\n"),
  JSON: JSON.stringify(rows),
  "spreadsheet cells": lines.map((line) => [...line].join("\t").replaceAll(".", "")).join("\n"),
  "a large data set": `puzzle,solution\n${`${P},${SOLUTION}\n`.repeat(2000)}`,
};

for (const [name, text] of Object.entries(TEXTS)) {
  scenario(`${name} can be pasted on the grid`, async (app) => {
    await app.open(`#board=${EMPTY}`);
    await app.cell("r5c5").click();
    assert.match(await app.paste(text), /^Read a 9x9 board/);
    assert.equal(await app.line(), P);
  });
}

scenario("a board of another size can be pasted in the text box", async (app, page) => {
  await app.open("");
  await page.getByLabel("Paste a puzzle").click();
  assert.match(await app.paste("1234\n3412\n2143\n4321\n"), /^Read a 4x4 board/);
  await app.settles("Solved");
});

scenario("what is nearly a board is refused with its place", async (app) => {
  await app.open("");
  assert.match(await app.paste(`\n${SOLUTION.slice(1)}`), /^Not read: .*80 .*line 2/);
  assert.equal(await app.line(), P);
});

scenario("markup stays text, pasted or linked", async (app, page) => {
  const markup = "<i>x</i>";
  await app.open(`#board=${EMPTY}`);
  const text = JSON.stringify(rows.with(0, rows[0].with(2, markup)));
  assert.match(await app.paste(text), /<i>x<\/i>/);
  assert.equal(await page.getByLabel("Paste a puzzle").inputValue(), text);
  assert.equal(await page.locator("i").count(), 0);
  await app.open(`#board=${P}&boxes=${encodeURIComponent(markup)}`);
  assert.match(await app.text("#link-notice"), /^The link is damaged: .*<i>x<\/i>/);
  assert.equal(await page.locator("i").count(), 0);
});

scenario(
  "a second paste replaces the first, and several boards can be stepped through",
  async (app, page) => {
    await app.open(`#board=${EMPTY}`);
    await page.getByLabel("Paste a puzzle").click();
    await app.paste(P);
    await app.paste(SOLUTION);
    assert.equal(await app.line(), SOLUTION);

    await app.paste([P, P.slice(1), SOLUTION].join("\n"));
    assert.deepEqual([await app.line(), await app.isEnabled("Previous")], [P, false]);
    await app.click("Next");
    await page.getByText("Board 2 of 3 was not read").waitFor();
    await app.click("Next");
    await app.settles("Solved");
    assert.deepEqual(
      [await app.text("#position"), await app.isEnabled("Next")],
      ["Board 3 of 3", false],
    );
  },
  MAIN,
);

scenario("rules chosen for one board of a text hold for the next", async (app, page) => {
  await app.open("");
  await app.paste(`${P}\n${SOLUTION}`);
  await app.openRules();
  await page.getByLabel("Diagonals").check();
  await app.click("Next");
  await page.getByText("Board 2 of 2").waitFor();
  await app.settles("Breaks the rules");
});

scenario(
  "a plain board comes under the plain rules, and can take the earlier ones",
  async (app) => {
    await app.open(JIGSAW);
    assert.match(await app.text("#units"), /row, column and jigsaw region/);
    await app.paste(SOLUTION);
    await app.settles("Solved");
    assert.match(await app.text("#units"), /row, column and 3\s×\s3 box/);
    await app.click("Use the earlier rules");
    await app.settles("Breaks the rules");
    assert.match(await app.text("#tally"), /jigsaw/);
  },
);

scenario("the user's symbols are shown, typed, linked and copied", async (app) => {
  const row = "0123456789ABCDEF";
  await app.open("");
  await app.paste(row + ".".repeat(240));
  await app.type("r2c1", "0");
  assert.match(await app.text("#ladder"), /0 repeats in column 1/);
  await app.open(await app.fragment());
  assert.equal(await app.line(), `${row}0${".".repeat(239)}`);
  await app.click("Copy puzzle");
  assert.equal((await app.clipboard()).replace(/[^\w.]/g, ""), await app.line());
});

scenario("symbols of two characters are typed with two keys", async (app, page) => {
  const rows = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 12 }, (_, column) => (row === 11 ? column + 1 : 0)),
  );
  await app.open("");
  await app.paste(JSON.stringify(rows));
  await app.cell("r1c1").click();
  await page.keyboard.type("12 1 510");
  const firstRow = await page.getByRole("row").first().getByRole("gridcell").allTextContents();
  assert.deepEqual(firstRow.slice(0, 6), ["12", "", "1", "5", "10", ""]);
});

scenario("a copied game is its puzzle, and keeps its rules", async (app) => {
  await app.open(`#board=${P}&moves=024`);
  await app.click("Copy puzzle");
  assert.equal((await app.clipboard()).replace(/[^\d.]/g, ""), P);
  await app.open("#board=1...............&rules=diagonal&moves=012");
  await app.click("Copy puzzle");
  const copied = await app.clipboard();
  await app.open("");
  await app.paste(copied);
  assert.equal(await app.text("#tally"), "4 × 4 · diagonals · 1 clue");
});

scenario("rules that were just set hold for the clues that are then pasted", async (app, page) => {
  await app.open(`#board=${EMPTY}`);
  await app.openRules();
  await page.getByLabel("Diagonals").check();
  assert.match(await app.paste(SOLUTION), /under the rules that you set/);
  await app.settles("Breaks the rules");
  await app.click("Use the standard rules");
  await app.settles("Solved");
});

scenario("edits on the grid outlast changes to the text", async (app, page) => {
  const box = page.getByLabel("Paste a puzzle");
  const step = async (name, position) => {
    await app.click(name);
    await page.getByText(`Board ${position}`).waitFor();
  };
  await app.open("");
  await app.paste(`${P}\n1${EMPTY.slice(1)}`);
  await app.type("r1c3", "4");
  await step("Next", "2 of 2");
  await app.type("r1c2", "2");
  await box.fill(`${P}\n1..4${EMPTY.slice(4)}`);
  await page.locator(".given", { hasText: "4" }).waitFor();
  assert.equal(await app.line(), `12.4${EMPTY.slice(4)}`);
  await box.fill(`${SOLUTION}\n${await box.inputValue()}`);
  await page.getByText("Board 2 of 3").waitFor();
  assert.equal(await app.line(), `634${P.slice(3)}`);
  await step("Next", "3 of 3");
  assert.equal(await app.line(), `12.4${EMPTY.slice(4)}`);
});

scenario(
  "a paste into the middle of the text goes there",
  async (app, page) => {
    const box = page.getByLabel("Paste a puzzle");
    await app.open("");
    await app.paste(SOLUTION.slice(0, 20) + SOLUTION.slice(41));
    await box.focus();
    await box.evaluate((field) => field.setSelectionRange(20, 20));
    await app.paste(SOLUTION.slice(20, 41));
    assert.deepEqual([await box.inputValue(), await app.line()], [SOLUTION, SOLUTION]);
  },
  MAIN,
);

scenario("a line that is half typed leaves the board as it was", async (app, page) => {
  const box = page.getByLabel("Paste a puzzle");
  await app.open("");
  await box.pressSequentially(".1".padEnd(15, "."));
  const typed = performance.now();
  await box.press(".");
  await page.getByText("Read a 4x4 board").waitFor();
  assert.ok(performance.now() - typed > 900, "only a pause changes the size");
  await box.press(".");
  await page.getByText("The board is unchanged").waitFor();
  assert.equal(await app.line(), P);
});
