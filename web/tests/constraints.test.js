import assert from "node:assert/strict";
import { EMPTY, MAIN, scenario } from "./support.js";

async function field(app, name = "constraints") {
  return new URLSearchParams(await app.fragment()).get(name);
}

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

scenario(
  "the mouse adds, changes and removes constraints, in the one history",
  async (app, page) => {
    await app.open(`#board=${EMPTY}`);
    await app.click("Add a constraint");
    await app.cell("r1c1").click();
    await app.cell("r1c2").click();
    await page.locator("#value").fill("3");
    await app.click("Add");
    await app.settles("More than one solution");
    assert.equal(await app.said("r1c1"), "empty, candidates 1 2");

    await page.getByLabel("Kind").selectOption("arrow");
    await page.mouse.move(...(await middle(app.cell("r3c3"))));
    await page.mouse.down();
    await page.mouse.move(...(await middle(app.cell("r5c5"))), { steps: 8 });
    await page.mouse.up();
    await app.screenshot("editor");
    await app.click("Add");
    assert.equal(await field(app), "cage.0001.3_arrow.22..3344");

    await page.mouse.click(...(await middle(page.locator("#board .sum"))));
    await page.locator("#value").fill("17");
    await app.click("Change");
    await page.locator("#legend").getByLabel("Arrow").uncheck();
    await app.click("Done");
    await app.cell("r1c2").click();
    await app.click("Edit");
    await app.click("Remove");
    assert.deepEqual([await field(app), await field(app, "off")], ["arrow.22..3344", "0"]);
    await app.click("Undo");
    assert.equal(await field(app), "cage.0001.17_arrow.22..3344");
  },
  MAIN,
);

scenario(
  "the keyboard adds constraints, and is told what does not fit",
  async (app, page) => {
    const choose = (rule) => page.getByLabel("Kind").selectOption(rule);
    await app.open(`#board=${EMPTY}`);
    await page.getByRole("button", { name: "Add a constraint" }).press("Enter");
    await app.press("Space Shift+ArrowDown x Enter");
    assert.match(await app.text("#editor-notice"), /"x" is not a whole number/);
    await app.press("Backspace 1 2 Enter");
    await choose("sandwich");
    await app.press("Shift+ArrowRight 5 Enter");
    await choose("quadruple");
    await app.press("Shift+ArrowRight 1 9 Enter");
    assert.match(await app.text("#editor-notice"), /must list 4, not 2/);
    await app.press("Shift+ArrowDown Shift+ArrowLeft Enter");
    await choose("clone");
    await app.press("PageDown Space End ArrowUp Space Enter Escape 7");
    assert.equal(
      await field(app),
      "cage.0010.12_sandwich.101112131415161718.5_quadruple.11122221...19_clone.81..78",
    );
    assert.equal(await app.said("r8c9"), "given 7");
  },
  MAIN,
);

scenario(
  "a finger adds a dot, and a tap on it changes it",
  async (app, page) => {
    await app.open(`#board=${EMPTY}`);
    await page.getByRole("button", { name: "Add a constraint" }).tap();
    for (const cell of ["r5c5", "r1c1", "r5c6", "r1c1"]) await app.cell(cell).tap();
    await page.getByLabel("Kind").selectOption("difference");
    await page.locator("#apply").tap();
    await page.touchscreen.tap(...(await middle(page.locator("#board .paint .white"))));
    await page.getByLabel("Kind").selectOption("ratio");
    await app.settles("More than one solution");
    await app.screenshot("editor-phone");
    await page.locator("#apply").press("Enter");
    assert.equal(await field(app), "ratio.4445");
  },
  {
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
  },
);

scenario("a rule for the whole board is a switch", async (app, page) => {
  await app.open("#board=......1..1......");
  await app.openRules();
  const rule = page.getByLabel("Anti-king", { exact: true });
  await rule.check();
  await app.settles("Breaks the rules");
  await rule.uncheck();
  assert.equal(await field(app), null);
});
