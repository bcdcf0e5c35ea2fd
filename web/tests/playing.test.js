import assert from "node:assert/strict";
import { MAIN, P, scenario, UNSOLVABLE } from "./support.js";

scenario(
  "a dead end is announced, and can be undone or rewound",
  async (app) => {
    await app.open("");
    await app.click("Lock and play");
    await app.type("r1c1", "9");
    assert.equal(await app.line(), P);
    await app.type("r1c4", "9");
    await app.settles("On track");

    await app.type("r1c3", "1");
    await app.settles("Dead end");
    assert.deepEqual([await app.cells(".wrong"), await app.cells(".conflict")], ["r1c3", ""]);
    await app.click("Undo");
    await app.settles("On track");
    await app.click("Redo");
    await app.type("r1c6", "5");
    await app.settles("Dead end");
    assert.match(await app.text("#ladder"), /move 2, which put 1 at r1c3/);
    await app.click("Rewind 2 moves");
    await app.settles("On track");
    assert.equal(await app.cells(".entry"), "r1c4");

    await app.click("Unlock to edit");
    assert.equal(await app.line(), P);
  },
  MAIN,
);

scenario("a broken puzzle is not the player's fault", async (app) => {
  await app.open(`#board=${UNSOLVABLE}`);
  await app.click("Lock and play");
  await app.type("r1c4", "9");
  await app.settles("Broken puzzle");
  assert.equal(await app.cells(".wrong"), "");
});

scenario(
  "a game is finished by touch, and restarted",
  async (app, page) => {
    await app.open("#board=123434122143432.&moves=");
    await app.cell("r4c4").tap();
    await page.getByRole("button", { name: "1", exact: true }).tap();
    await app.settles("Solved");
    await app.click("Restart");
    await app.settles("On track");
  },
  { hasTouch: true, viewport: { width: 360, height: 740 } },
);

scenario("a game outlasts a mended clue, and a double click on Unlock", async (app, page) => {
  await app.open(`#board=${P}&moves=024039`);
  await page.locator("#lock").dblclick();
  assert.equal(await app.cells(".entry"), "r1c3 r1c4");
  await app.click("Unlock to edit");
  await app.type("r1c3", "4");
  await app.click("Lock and play");
  assert.equal(await app.cells(".entry"), "r1c4");
});

scenario("Shift makes a note on any keyboard, and only Shift does", async (app) => {
  await app.open(`#board=${".".repeat(144)}&moves=`);
  const presses = [
    [{ key: "A", code: "KeyA", shiftKey: true }, "empty, notes A"],
    [{ key: "A", code: "KeyA" }, "entry A"],
    [{ key: "1", code: "Digit1", shiftKey: true }, "empty, notes 1"],
    [{ key: "é", code: "Digit2" }, "entry 2"],
    [{ key: "3", code: "Numpad3", shiftKey: true }, "empty, notes 3"],
    [{ key: "ArrowLeft", code: "Numpad4", modifierNumLock: true }, "empty, notes 4"],
    [{ key: "ArrowLeft", code: "Numpad4" }, "empty"],
  ];
  for (const [nth, [press, said]] of presses.entries()) {
    const name = `r1c${nth + 1}`;
    await app.cell(name).focus();
    await app.cell(name).dispatchEvent("keydown", press);
    assert.equal(await app.said(name), said);
  }
});

scenario(
  "a screen reader hears a dead end's move and a cage's cells, and no chatter",
  async (app, page) => {
    await app.open(`#board=${P}&constraints=cage.0203.13&moves=`);
    assert.equal(
      await app.cell("r1c4").getAttribute("aria-description"),
      "cage at r1c3 (13), on r1c3 r1c4",
    );
    await page.locator("#spoken", { hasText: "On track" }).waitFor();
    await page.evaluate(() => {
      window.heard = [];
      for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]")) {
        new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
          childList: true,
        });
      }
    });
    await app.type("r1c5", "1");
    await app.settles("On track");
    await app.type("r1c6", "8");
    await page.locator("#spoken", { hasText: "Dead end" }).waitFor();
    assert.deepEqual(await page.evaluate(() => window.heard), [
      "Dead end. Lost since move 2, which put 8 at r1c6. Wrong: r1c6.",
    ]);
  },
);
