import assert from "node:assert/strict";
import { MULTIPLE, P, SOLUTION, scenario, UNSOLVABLE } from "./support.js";

const LARGE = Array.from({ length: 625 }, (_, at) => {
  const row = Math.floor(at / 25);
  return at % 7 < 2 ? "." : (((at + row * 5 + Math.floor(row / 5)) % 25) + 1).toString(36);
});
const STATES = {
  conflict: [`#board=${P.slice(0, 78)}5.5&rules=diagonal,windoku`, "Breaks the rules"],
  core: [`#board=${UNSOLVABLE}`, "No solution"],
  redundant: [`#board=${SOLUTION.slice(0, 4)}${P.slice(4)}`, "Exactly one solution"],
  wrong: [`#board=${P}&moves=039021055`, "Dead end"],
};

const SEVERAL = [`#board=${MULTIPLE}`, "More than one solution"];

/** How light a computed colour is, from 0 to 1. */
function lightness(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  return (red + green + blue) / (3 * 255);
}

for (const colorScheme of ["light", "dark"]) {
  for (const width of [360, 1100]) {
    const steps = async (app, page) => {
      const checkLayout = async (name) => {
        await app.screenshot(`${name}-${colorScheme}-${width}`);
        await app.openRules();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        const board = await page.locator("#board").boundingBox();
        assert.ok(board.width > 320 && Math.abs(board.width - board.height) < 1);
      };
      for (const [name, [fragment, headline]] of Object.entries({ ...STATES, several: SEVERAL })) {
        await app.open(fragment);
        await app.settles(headline);
        const inView = page.getByText(headline, { exact: true }).filter({ visible: true }).first();
        assert.ok((await inView.boundingBox()).y < 400);
        await checkLayout(name);
      }
      await app.open(`#board=${LARGE.join("").toUpperCase()}`);
      await checkLayout("large");

      const { color, backgroundColor } = await page.evaluate(() => ({
        ...getComputedStyle(document.body),
      }));
      const contrast = lightness(backgroundColor) - lightness(color);
      assert.ok(colorScheme === "light" ? contrast > 0.7 : contrast < -0.7);
    };
    scenario(`it fits ${width} px in ${colorScheme}`, steps, {
      colorScheme,
      viewport: { width, height: 800 },
    });
  }
}

scenario("each mark has a shape of its own, besides its colour", async (app, page) => {
  const shapes = new Set();
  for (const [mark, [fragment, headline]] of Object.entries(STATES)) {
    await app.open(fragment);
    await app.settles(headline);
    if (mark === "redundant") await page.getByLabel("Mark what can go").check();
    const shape = await page
      .locator(`[role=gridcell].${mark}`)
      .first()
      .evaluate((cell) => {
        const styles = ["::before", "::after"].map((part) => getComputedStyle(cell, part));
        const drawn = styles.filter(({ content }) => content !== "none");
        return drawn.map((style) => [style.clipPath, style.borderTopStyle, style.rotate]).join();
      });
    assert.notEqual(shape, "", mark);
    shapes.add(shape);
  }
  assert.equal(shapes.size, Object.keys(STATES).length);
});

scenario("the board, its verdict and its repairs fit one screen", async (app, page) => {
  await app.open(`#board=${MULTIPLE}`);
  await app.settles("More than one solution");
  for (const part of ["#pad", ".verdict"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y + height <= page.viewportSize().height, part);
  }
});

scenario(
  "the board and its keys fit a squarish window",
  async (app, page) => {
    await app.open("");
    await app.screenshot("squarish");
    const { y, height } = await page.locator("#pad").boundingBox();
    assert.ok(y + height <= 750);
  },
  { viewport: { width: 720, height: 750 } },
);

scenario(
  "notes and the numbers of clones can be read on a phone",
  async (app, page) => {
    await app.open(
      `#board=${P}&constraints=cage.0203.13_clone.0405..3031&moves=-021-025-029-034-037-038`,
    );
    await app.screenshot("notes");
    const pixels = await page
      .locator("#board :is(.notes text, .tag)")
      .evaluateAll((all) =>
        all.map((one) => Number.parseFloat(getComputedStyle(one).fontSize) * one.getScreenCTM().a),
      );
    assert.ok(pixels.length === 8 && Math.min(...pixels) >= 10, String(pixels));
  },
  { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 },
);

const PHONES = {
  upright: [320, 568],
  "on its side": [568, 320],
  "middling on its side": [667, 375],
  "wide on its side": [844, 390],
};

for (const [name, [width, height]] of Object.entries(PHONES)) {
  const steps = async (app, page) => {
    for (const [fragment, headline] of [SEVERAL, STATES.wrong]) {
      await app.open(fragment);
      await app.settles(headline);
      await app.screenshot(`phone-${width}`);
      for (const part of ["#echo", ".toolbar", "#board", "#pad"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.y + box.height <= height && box.x + box.width <= width, part);
      }
      const isCut = (echo) =>
        [echo, ...echo.children].some(
          (part) =>
            part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1,
        );
      assert.equal(await page.locator("#echo").evaluate(isCut), false);
    }
    assert.match(await app.text("#echo"), /Dead end\s+Lost since move 2, which put 1 at r1c3/);
    const rewind = await page.getByRole("button", { name: "Rewind" }).boundingBox();
    assert.ok(rewind.y + rewind.height < height);

    const places = () =>
      page
        .locator(".toolbar button, #pad button")
        .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
    const inGame = await places();
    await app.click("Unlock to edit");
    assert.deepEqual(await places(), inGame);

    await app.click("Load a puzzle");
    await app.paste(P);
    assert.ok((await page.locator("#board").boundingBox()).y >= 0);
  };
  scenario(`a phone ${name} shows the whole board with the verdict's reason`, steps, {
    hasTouch: true,
    isMobile: true,
    viewport: { width, height },
  });
}
