import assert from "node:assert/strict";
import { EMPTY, P, SOLUTION, scenario } from "./support.js";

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
  await page.getByLabel("Paste a board").click();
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
  assert.equal(await page.getByLabel("Paste a board").inputValue(), text);
  assert.equal(await page.locator("i").count(), 0);
  await app.open(`#board=${P}&boxes=${encodeURIComponent(markup)}`);
  assert.match(await app.text("#notice"), /^The link is damaged: .*<i>x<\/i>/);
  assert.equal(await page.locator("i").count(), 0);
});

scenario("the address holds the board, its rules and the moves", async (app, page) => {
  await app.open("#board=1...............&regions=1122112233443344");
  await page.getByText("Size and rules").click();
  await page.getByLabel("Diagonals").check();
  await app.type("r1c2", "2");
  await app.click("Lock and play");
  await app.type("r4c4", "1");
  await app.click("Copy link");
  await page.getByText("Copied the link").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());

  await app.open(new URL(page.url()).hash);
  assert.deepEqual([await app.cells(".given"), await app.cells(".entry")], ["r1c1 r1c2", "r4c4"]);
  assert.match(await app.text("#ladder"), /1 repeats in diagonal 1/);
  assert.equal(await page.locator("#boxes").inputValue(), "jigsaw");

  await page.evaluate((board) => location.assign(`#board=${board}`), P);
  await app.settles("Exactly one solution");
});

scenario("a large board of letters alone comes back from its address", async (app) => {
  const board = `AG${".".repeat(254)}`;
  await app.open(`#board=${board}`);
  assert.equal(await app.line(), board);
});

scenario("a damaged address says so", async (app) => {
  for (const fragment of ["#board=123", "#%", `#board=${P}&rules=killer`, `#board=${P}&moves=02`]) {
    await app.open(fragment);
    assert.match(await app.text("#notice"), /^The link is damaged/);
  }
});
