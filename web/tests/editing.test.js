import assert from "node:assert/strict";
import { EMPTY, MAIN, MULTIPLE, P, SOLUTION, scenario, UNSOLVABLE } from "./support.js";

scenario(
  "it opens on a sound puzzle, whose solution shows on request",
  async (app, page) => {
    await app.open("");
    await app.settles("Exactly one solution");
    assert.deepEqual(await app.answers(), ["Yes", "Yes", "Yes", "Yes"]);
    assert.equal(await app.line(), P);
    await page.getByLabel("Show the solution").check();
    assert.equal(await app.line(), SOLUTION);
    await app.click("Killer");
    await app.settles("Exactly one solution");
    assert.equal(await app.line(), EMPTY);
    assert.equal(await page.getByLabel("Show the solution").isChecked(), false);
  },
  MAIN,
);

scenario("the keyboard alone edits, and conflicts show on each keystroke", async (app) => {
  await app.open(`#board=${EMPTY}`);
  await app.press("Tab Tab Tab Tab Tab");
  assert.equal(await app.cells(":focus"), "r1c1");
  await app.press("7 ArrowUp End ArrowLeft 7");
  assert.equal(await app.cells(".conflict"), "r1c1 r1c8");
  assert.match(await app.text("#ladder"), /7 repeats in row 1: r1c1, r1c8/);
  assert.match(await app.cell("r1c8").getAttribute("aria-label"), /given 7, in conflict/);
  await app.press("a Backspace");
  assert.equal(await app.cells(".conflict"), "");
  await app.press("Control+z");
  assert.equal(await app.cells(".conflict"), "r1c1 r1c8");
  await app.press("Control+y PageDown Tab Tab Enter");
  assert.equal(await app.line(), `7${".".repeat(78)}2.`);
});

scenario(
  "an empty board is no fault, and typing runs on through it",
  async (app, page) => {
    await app.open(`#board=${EMPTY}`);
    await app.settles("An empty board");
    assert.ok(!(await app.answers()).includes("No"));
    await app.cell("r1c1").click();
    await page.keyboard.type("63 .9");
    await app.press("Backspace");
    await page.keyboard.type(P.slice(4));
    await app.settles("Exactly one solution");
    assert.equal(await app.line(), P);
  },
  MAIN,
);

scenario(
  "typing goes on from where Undo and Redo leave it",
  async (app) => {
    await app.open(`#board=${EMPTY}`);
    await app.type("r1c1", "5");
    await app.press("4 Control+z 3 2");
    await app.click("Undo");
    await app.press("Space 1 Control+z Control+y 7");
    assert.equal((await app.line()).slice(0, 6), "53.17.");
  },
  MAIN,
);

scenario("an empty jigsaw that cannot be filled says so", async (app) => {
  await app.open("#board=................&regions=aaabcabbccbdcddd&rules=diagonal");
  await app.settles("No solution");
});

scenario("half a jigsaw map stays through other edits", async (app, page) => {
  await app.open("#board=................");
  await app.openRules();
  const map = page.getByLabel("Jigsaw regions");
  await map.pressSequentially("aaab abbb");
  await app.type("r1c1", "1");
  await page.getByLabel("Diagonals").check();
  assert.equal(await map.inputValue(), "aaab abbb");
  assert.match(await app.text("#rules-notice"), /^The map is not applied/);
  await map.press("End");
  await map.pressSequentially(" cccd cddd");
  assert.match(await app.text("#units"), /jigsaw region/);
});

scenario("true candidates are shown, and a click applies a repair", async (app, page) => {
  await app.open("#board=.2.4.4.221434321");
  await app.settles("More than one solution");
  assert.equal((await page.locator(".candidates text").allTextContents()).join(""), "13131313");
  await app.type("r1c1", "1");
  await app.settles("Exactly one solution");
  assert.equal(await page.locator(".candidates text").count(), 0);

  await app.open(`#board=${MULTIPLE}`);
  await app.settles("More than one solution");
  assert.match(await app.said("r1c1"), /^empty, candidates [\d ]+, unique with [\d ]*6/);
  assert.equal(
    await page.locator(".disc").count(),
    await page.locator(".repairs button", { hasText: "Add" }).count(),
  );
  await page.getByRole("button", { name: "Add 6 at r1c1" }).hover();
  assert.equal(await app.cells("[data-preview]"), "r1c1");
  await app.click("Add 6 at r1c1");
  await app.settles("Exactly one solution");
  assert.deepEqual([await app.line(), await app.cells(":focus")], [P, "r1c1"]);
  await app.click("Undo");
  assert.equal(await app.line(), MULTIPLE);
});

scenario("contradictory and redundant clues are marked", async (app, page) => {
  await app.open("#board=123........4....");
  await app.settles("No solution");
  assert.match(await app.text("#ladder"), /r1c4 has no digit left/);
  assert.equal(await app.cells(".stuck"), "r1c4");

  await app.open(`#board=${UNSOLVABLE}`);
  await app.settles("No solution");
  assert.match(await app.cells(".core"), /r1c3/);
  await app.click("Change r1c3 to 4");
  await app.settles("Exactly one solution");
  assert.deepEqual(await app.answers(), ["Yes", "Yes", "Yes", "No"]);
  assert.equal(await app.cells(".redundant"), "");
  await page.getByLabel("Mark what can go").check();
  assert.equal(await app.cells(".redundant"), "r1c3");
});

scenario("each example shows what its name says", async (app) => {
  await app.open("");
  const headlines = {
    Conflict: "Breaks the rules",
    Unsolvable: "No solution",
    Ambiguous: "More than one solution",
    Sound: "Exactly one solution",
    Killer: "Exactly one solution",
    "Lines and dots": "Exactly one solution",
  };
  for (const [name, headline] of Object.entries(headlines)) {
    await app.click(name);
    await app.settles(headline);
  }
});

scenario("other rules apply, and ones that do not fit are refused", async (app, page) => {
  await app.open("#board=314265623541451623536412245136162354");
  await app.settles("Breaks the rules");
  assert.match(await app.text("#ladder"), /would keep them with 3x2 boxes/);
  await app.openRules();
  await page.locator("#boxes").selectOption("3x2");
  await app.settles("Solved");
  await page.getByLabel("Windoku").click();
  assert.match(await app.text("#rules-notice"), /windoku needs a side/);
  assert.equal(await page.getByLabel("Windoku").isChecked(), false);
  await page.locator("#side").selectOption("5");
  assert.equal(await app.line(), ".".repeat(25));
  await page.getByLabel("Jigsaw regions").pressSequentially("aaabb aacbb dcccb ddcee ddeee");
  await app.type("r1c3", "2");
  await app.type("r2c1", "2");
  assert.match(await app.text("#ladder"), /2 repeats in region 1/);
});

for (const hasTouch of [false, true]) {
  const steps = async (app, page) => {
    await app.open(`#board=${MULTIPLE}`);
    await app.settles("More than one solution");
    const repair = page.locator(".repairs button").last();
    await repair.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await repair.boundingBox();
    await page.evaluate(() => {
      window.clicks = 0;
      document.addEventListener("click", () => window.clicks++);
    });
    const place = [x + width / 2, y + height / 2];
    if (hasTouch)
      await Promise.all([page.touchscreen.tap(...place), page.touchscreen.tap(...place)]);
    else await page.mouse.dblclick(...place);
    await app.settles("Exactly one solution");
    assert.equal(await page.evaluate(() => window.clicks), 1);
    await app.click("Undo");
    assert.deepEqual([await app.line(), await app.isEnabled("Undo")], [MULTIPLE, false]);
  };
  const viewport = { width: 360, height: 740 };
  scenario(`a double ${hasTouch ? "tap" : "click"} makes one repair`, steps, {
    hasTouch,
    viewport,
  });
}
