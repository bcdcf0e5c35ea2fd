import assert from "node:assert/strict";
import { EMPTY, MAIN, P, SOLUTION, scenario } from "./support.js";

scenario(
  "the address holds the board, its rules and the moves",
  async (app, page) => {
    await app.open("#board=1...............&regions=1122112233443344");
    await app.openRules();
    await page.getByLabel("Diagonals").check();
    await app.type("r1c2", "2");
    await app.click("Lock and play");
    await app.type("r4c4", "1");
    await app.click("Copy link");
    await page.getByText("Copied the link").waitFor();
    const [link, fragment] = [await app.clipboard(), await app.fragment()];

    const isTheGame = async () => {
      assert.deepEqual(
        [await app.cells(".given"), await app.cells(".entry")],
        ["r1c1 r1c2", "r4c4"],
      );
      assert.match(await app.text("#ladder"), /1 repeats in diagonal 1/);
      assert.equal(await page.locator("#boxes").inputValue(), "jigsaw");
    };
    await app.open(fragment);
    await isTheGame();
    await app.open("");
    await app.paste(`Try ${link}.`);
    await isTheGame();
    assert.equal(await app.fragment(), fragment);
  },
  MAIN,
);

scenario("a large board of letters alone comes back from its address", async (app) => {
  const board = `AG${".".repeat(254)}`;
  await app.open(`#board=${board}`);
  assert.equal(await app.line(), board);
});

scenario("a damaged address says so in plain words", async (app) => {
  const causes = {
    "#board=123": /3 cells, so it may be cut short/,
    "#%": /holds no board/,
    [`#board=${P}&rules=killer`]: /"killer" is not one of/,
    [`#board=${P}&moves=02402`]: /cut short. Here is its puzzle, with its first move/,
    [`#board=${P}&moves=z21`]: /move 1 does not fit/,
    [`#board=${P}&constraints=cage.0z.3`]: /r1c36/,
    [`#board=${P}&off=0`]: /switches off a constraint/,
    [`#board=${P}&length=30&rules=diagonal`]: /cut short/,
    [`#board=${P}&more={`]: /"more" cannot be read/,
    [`#board=${P}&constraints=odd.02&more={"0":{"shade":1}}`]: /shade/,
  };
  for (const [fragment, cause] of Object.entries(causes)) {
    await app.open(fragment);
    assert.match(await app.text("#link-notice"), /^The link is damaged/);
    assert.match(await app.text("#link-notice"), cause);
  }
});

scenario("a link that is cut anywhere is never taken for whole", async (app, page) => {
  const fields = "rules=diagonal&constraints=cage.0102.5_anti-king&off=1&moves=012-023";
  await app.open(`#board=1${".".repeat(35)}&${fields}`);
  await app.type("r4c1", "3");
  const whole = await app.fragment();
  const cuts = [...whole].map((_, end) => whole.slice(0, end)).slice(2);
  const silent = await page.evaluate(async (cuts) => {
    const found = [];
    for (const cut of cuts) {
      location.hash = cut;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      const notice = document.getElementById("link-notice").textContent;
      if (!notice.includes("cut short")) found.push([cut, notice]);
    }
    return found;
  }, cuts);
  assert.deepEqual(silent, []);
});

scenario(
  "Back and Forward show what the address holds",
  async (app, page) => {
    await app.open("");
    await page.evaluate((board) => location.assign(`#board=${board}`), SOLUTION);
    await app.settles("Solved");
    await page.evaluate(() => history.back());
    await app.settles("Exactly one solution");
    assert.equal(await app.line(), P);
    await page.evaluate(() => history.forward());
    await app.settles("Solved");
  },
  MAIN,
);

scenario("the address catches up with a burst of keys", async (app, page) => {
  await app.open(`#board=${EMPTY}`);
  await app.cell("r9c9").click();
  await page.evaluate(() => {
    for (const key of `${"12".repeat(150)}7`)
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await page.waitForFunction(() => location.hash.endsWith("7"));
  assert.equal(await app.fragment(), `#length=86&board=${EMPTY.slice(1)}7`);
});
