import assert from "node:assert/strict";
import lz from "lz-string";
import { MAIN, P, scenario } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)> & 100%_sure. #1";
const RULES = "Red lines rise.\n<b>Dots</b> are odd.";

function sudokuMakerLink() {
  const regions = [..."0011001122332233"].map(Number);
  const line = [0.5, 2.5].map((x) => ({ x, y: 0.5 }));
  const params = [
    { type: "text", text: MARKUP, size: 0.3, fill: "#000000" },
    { type: "ellipse", rx: 0.1, ry: 0.1, fill: "#ffffff", stroke: "#000000", strokeWidth: 0.02 },
  ];
  const constraints = [
    { type: 0 },
    { type: 1, regions },
    { type: 301, cages: [{ cells: [4, 5], value: 3 }] },
    { type: 2000, lines: [line], style: { color: "#ff0000", thickness: 0.1 } },
    { type: 2001, cages: [{ cells: [10, 11], value: ">4" }] },
    {
      type: 2002,
      params,
      symbols: [
        [2, -0.5],
        [1, 3.5, 1],
        [90, 90, 1],
      ],
    },
  ];
  const cells = Array(16).fill({});
  const puzzle = { size: 4, name: MARKUP, author: "Ann", comment: RULES, cells, constraints };
  const file = JSON.stringify({ formatVersion: "1.5.0", puzzle });
  return `https://sudokumaker.app/?puzzle=${lz.compressToEncodedURIComponent(file)}`;
}

function shapes(page) {
  return page
    .locator(".undeclared [data-shape]")
    .evaluateAll((groups) => groups.map((one) => `${one.dataset.shape} ${one.textContent}`.trim()));
}

const DRAWN = ["line", "cage >4", `text ${MARKUP}`, "oval", "oval"];

scenario(
  "a link's words are shown as text and its drawings are drawn, also after a reload",
  async (app, page) => {
    await app.open("");
    await app.paste(sudokuMakerLink());
    const picture = await page.locator("#board .picture").innerHTML();
    await app.open(await app.fragment());
    await app.settles("Not checked");
    assert.equal(await page.locator("#board .picture").innerHTML(), picture);
    assert.equal(await app.text("#title"), MARKUP);
    assert.equal(await app.text("#author"), "by Ann");
    assert.equal(await app.text("#rules-text"), RULES);
    assert.equal(await page.locator("main :is(img, b)").count(), 0);
    assert.deepEqual(await shapes(page), DRAWN);
    assert.deepEqual(await app.drawn(), ["cage"]);

    const [board, outside] = await Promise.all(
      ["#board", ".undeclared [data-shape=text]"].map((one) => page.locator(one).boundingBox()),
    );
    assert.ok(outside.y >= board.y - 2);
    assert.ok(outside.y + outside.height <= (await page.getByRole("grid").boundingBox()).y);
  },
  MAIN,
);

scenario(
  "they stay through edits, go with their puzzle, and keep their colours in the dark",
  async (app, page) => {
    const paper = () =>
      page.locator("#board").evaluate((one) => getComputedStyle(one).backgroundColor);
    await app.open("");
    await app.paste(sudokuMakerLink());
    await app.type("r1c1", "3");
    await app.click("Check the declared rules");
    await app.settles("More than one solution");
    assert.deepEqual(await shapes(page), DRAWN);
    assert.equal(await paper(), "rgb(255, 255, 255)");

    await app.paste(P);
    assert.deepEqual([await shapes(page), await page.locator("#about").isVisible()], [[], false]);
    assert.notEqual(await paper(), "rgb(255, 255, 255)");
    await app.click("Undo");
    assert.deepEqual([await shapes(page), await app.text("#title")], [DRAWN, MARKUP]);
  },
  { colorScheme: "dark" },
);

scenario("a link whose drawing is damaged is refused", async (app) => {
  for (const drawing of [
    "line.1*2*3....5.ff0000..",
    "oval.1*2.9.9....url(x).",
    "blob.1*2.......",
  ]) {
    await app.open(`#board=${P}&drawings=${drawing}`);
    assert.match(await app.text("#link-notice"), /its drawing 1 cannot be read/);
  }
});
