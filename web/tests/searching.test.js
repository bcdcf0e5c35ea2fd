import assert from "node:assert/strict";
import { MAIN, P, scenario } from "./support.js";

/** No search here decides this in the time that it has. */
const ENDLESS = `#board=${".".repeat(625)}&rules=diagonal,windoku&constraints=anti-knight_anti-king_disjoint_non-consecutive_negative-ratio_negative-xv`;

scenario(
  "a long search shows its progress, and can be stopped",
  async (app, page) => {
    await app.open(ENDLESS);
    await page.getByText(/^Looking for solutions: \d+ s of at most 30/).waitFor();
    assert.ok((await page.getByRole("progressbar").evaluate(({ value }) => value)) > 0);
    await app.click("Stop");
    await app.settles("Undecided");
    assert.match(await app.text("#ladder"), /The search was stopped/);
    assert.equal(await page.getByRole("progressbar").isVisible(), false);

    await page.getByRole("button", { name: "Search again" }).press("Enter");
    await page.getByRole("progressbar").waitFor();
    await app.type("r1c1", "p");
    await app.type("r25c1", "p");
    assert.equal(await app.cells(".conflict"), "r1c1 r25c1");
    await app.click("Sound");
    await app.settles("Exactly one solution");
    assert.equal(await app.line(), P);
  },
  MAIN,
);

scenario("a search that runs out of time can be given longer", async (app, page) => {
  // The first search gets a millisecond, so that the test need not wait for its 30 s.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      Worker.prototype.postMessage = post;
      request.inputs[0].timeout = 1;
      post.call(this, request);
    };
  });
  await app.open(ENDLESS);
  await app.settles("Undecided");
  assert.match(await app.text("#ladder"), /The search ran out of time/);
  await app.click("Search longer");
  await page.getByText(/^Looking for solutions: \d+ s of at most 120/).waitFor();
});

scenario("candidates that the time leaves open are told apart", async (app, page) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.name !== "unique") request.inputs[0].timeout = 0.001;
      post.call(this, request);
    };
  });
  await app.open(`#board=1${".".repeat(143)}&constraints=anti-king`);
  await app.settles("More than one solution");
  assert.match(await app.said("r12c12"), /unsettled/);
  assert.match(await app.text("#ladder"), /unsettled if underlined/);
  assert.equal(
    await page
      .locator(".unsettled")
      .first()
      .evaluate((one) => getComputedStyle(one).textDecorationLine),
    "underline",
  );
  assert.ok(await app.isEnabled("Search longer"));
});

scenario("a 25x25 with no solution ends with its reason", async (app) => {
  const digit = (row, column) => ((column + row * 5 + Math.floor(row / 5)) % 25) + 1;
  const cells = Array.from({ length: 625 }, (_, at) => digit(Math.floor(at / 25), at % 25));
  // Only r1c2 could then take the 2, but it holds the 1.
  const board = cells.map((one, at) => (at === 1 ? 1 : one === 1 || at % 7 === 3 ? 0 : one));
  await app.open(
    `#board=${board
      .map((one) => (one ? one.toString(36) : "."))
      .join("")
      .toUpperCase()}`,
  );
  await app.settles("No solution");
  assert.match(await app.text("#ladder"), /ringed clues cannot all hold/);
});

for (const part of ["index", "main"]) {
  scenario(
    `a failed download of ${part} is not blamed on the browser`,
    async (app, page) => {
      await page.route(`**/${part}-*.js`, (route) => route.abort());
      await app.visit("");
      await page.getByText("A part of the page did not download").waitFor();
      assert.doesNotMatch(await app.text("body"), /WebAssembly/);
    },
    { isOffline: true },
  );
}

scenario(
  "a worker that did not download can be tried again",
  async (app, page) => {
    await page.route("**/worker-*.js", (route) => route.abort(), { times: 1 });
    await app.open("");
    await app.settles("The search failed");
    assert.match(await app.text("#ladder"), /did not download/);
    await app.click("Search again");
    await app.settles("Exactly one solution");
  },
  { isOffline: true },
);

scenario("a browser that cannot run the engine is told so", async (app, page) => {
  await page.addInitScript(() => {
    WebAssembly.Module = function refuse() {
      throw new WebAssembly.CompileError("invalid opcode");
    };
  });
  await app.visit("");
  await page.getByText("This browser cannot run WebAssembly with SIMD").waitFor();
});

scenario("a game whose search is stopped is undecided, and blames no move", async (app, page) => {
  await app.open(`${ENDLESS}&moves=001`);
  await app.click("Stop");
  await app.settles("Undecided");
  assert.deepEqual(await app.answers(), ["Yes", "Undecided"]);
  assert.equal(await app.cells(".wrong"), "");
  await app.click("Search again");
  await page.getByText(/^Looking for a way to finish/).waitFor();
});

scenario("a rule that is too hard to check at a glance is undecided, not kept", async (app) => {
  // Each cell counts twice, so the sum is never the odd 201, but only a long search shows that.
  const line = Array.from({ length: 8 }, (_, nth) => `${nth + 1}${nth}`).join("");
  await app.open(`${ENDLESS.replace("..", "K1")}_arrow.0001..${line}${line}`);
  assert.equal((await app.answers())[0], "Undecided");
  assert.match(await app.text("#ladder"), /too hard to check at a glance/);
});
