import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";

export const P =
  "63........2.....4....2..15.....839...7.1.94..5..4...8...2.5.......8..........16.3";
export const SOLUTION =
  "634915872125678349789234156241583967876129435593467281412356798367892514958741623";
export const EMPTY = ".".repeat(81);
export const MULTIPLE = `.${P.slice(1)}`;
export const UNSOLVABLE = `631${P.slice(3)}`;

export const JIGSAW = `#board=${EMPTY}&regions=${["aaabbbccc", "aaabbbccc", "aaabbbccc", "ddddeefff", "dddeeefff", "ddeeeefff", "ggghhhiii", "ggghhhiii", "ggghhhiii"].join("")}`;

/** Firefox runs only the scenarios that are marked `main`. */
const isFirefox = process.env.BROWSER === "firefox";
const CHROMIUM_CONTEXT = { permissions: ["clipboard-read", "clipboard-write"] };

/** Playwright 1.65 sends a command that Debian's Firefox lacks, so package.json holds it back. */
function launch() {
  return isFirefox
    ? firefox.launch({
        channel: "moz-firefox",
        executablePath: process.env.FIREFOX,
        firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
      })
    : chromium.launch({
        executablePath: process.env.CHROMIUM,
        args: ["--disable-gpu", "--disable-quic", "--disable-lcd-text"],
      });
}

let server;
let browser;

/** Not in a hook, since Firefox has no scenario in some files. */
async function start() {
  // The folder shows that the page does not need the root of a host.
  server ??= await preview({ base: "/any/folder/", preview: { port: 0 }, logLevel: "warn" });
  browser ??= await launch();
}

after(async () => {
  await browser?.close();
  await server?.close();
});

/** The page as its user sees it. */
class Playground {
  constructor(page) {
    this.page = page;
  }

  async open(fragment) {
    await this.page.goto("about:blank");
    await this.visit(fragment);
    await this.page.getByRole("gridcell").first().waitFor();
  }

  visit(fragment) {
    return this.page.goto(server.resolvedUrls.local[0] + fragment);
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** By key, since a verdict that arrives would move it from under the mouse. */
  async openRules() {
    await this.page.getByText("Size and rules").press("Enter");
  }

  /** The rules of the drawn constraints that match a selector, such as `.marked`. */
  drawn(selector = "") {
    return this.page
      .locator(`#board .constraint${selector}`)
      .evaluateAll((groups) => groups.map((group) => group.dataset.rule).sort());
  }

  isEnabled(name) {
    return this.page.getByRole("button", { name, exact: true }).isEnabled();
  }

  /** Waits until every search has ended with this headline. */
  async settles(headline) {
    await this.page
      .locator(`.verdict:has(h2:text-is("${headline}")):has([aria-busy=false])`)
      .waitFor();
  }

  cell(name) {
    const [row, column] = name.match(/\d+/g);
    return this.page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
  }

  async type(name, key) {
    await this.cell(name).click();
    await this.page.keyboard.press(key);
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Pastes through the real clipboard, and returns what the page says to it. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.locator("#notice").evaluate((notice) => notice.replaceChildren());
    await this.page.keyboard.press("ControlOrMeta+v");
    return this.page.locator("#notice", { hasText: /^(Read |Not read)/ }).textContent();
  }

  /** The digits on the grid, as one line. */
  line() {
    return this.page
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.textContent || ".").join(""));
  }

  /** The cells that match a selector, such as `.conflict`. */
  async cells(selector) {
    const labels = await this.page
      .locator(`[role=gridcell]${selector}`)
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return labels.map((label) => label.replace(/Row (\d+), column (\d+).*/, "r$1c$2")).join(" ");
  }

  /** What a screen reader says of a cell, after its place. */
  async said(name) {
    return (await this.cell(name).getAttribute("aria-label")).split(": ")[1];
  }

  answers() {
    return this.page.locator(".answer").allTextContents();
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  async screenshot(name) {
    if (!process.env.SCREENSHOTS) return;
    await this.page.evaluate(() => document.fonts.ready);
    await this.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage: true });
  }
}

export const MAIN = { main: true };

/** A test in a new browser context, which also fails on any error or request to another host. */
export function scenario(name, steps, { main, isOffline, ...settings } = {}) {
  if (isFirefox && !main) return;
  test(name, async (t) => {
    await start();
    const context = await browser.newContext({
      viewport: { width: 1100, height: 800 },
      ...(isFirefox ? {} : CHROMIUM_CONTEXT),
      ...settings,
    });
    t.after(() => context.close());
    const [page, faults] = [await context.newPage(), []];
    const origin = new URL(server.resolvedUrls.local[0]).origin;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !isOffline) faults.push(message.text());
    });
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    await steps(new Playground(page), page);
    assert.deepEqual(faults, []);
  });
}
