// Every change goes to the session, and then `refresh` brings the whole page up to date.

import { stringify } from "validoku";
import { Background } from "./background.js";
import { BoardView } from "./board-view.js";
import { byId, isTextField, notify } from "./dom.js";
import { gameReports } from "./game-report.js";
import { loadFragment, toFragment } from "./link.js";
import { FIRST_BOARD, setUpPaste } from "./paste.js";
import { puzzleReports } from "./puzzle-report.js";
import type { Report } from "./report.js";
import { type Remedies, showReport } from "./report-view.js";
import { setUpRulesForm, showRules } from "./rules-form.js";
import { emptyGrid, Session, standardSetup } from "./session.js";
import { count } from "./words.js";

const session = new Session(standardSetup(location.hash ? emptyGrid(9) : FIRST_BOARD));
const background = new Background();
const board = new BoardView((cell, digit) => change(() => session.write(cell, digit)));
const reveal = byId<HTMLInputElement>("reveal");
let latest: Report | undefined;

// Each of these removes the button that was pressed, so the focus goes to the grid.
const remedies: Remedies = {
  repair({ cell, to }) {
    change(() => session.write(cell, to));
    board.focus(cell);
  },
  rewind(moves) {
    const mistake = session.game?.history.at(-moves);
    change(() => {
      for (let left = moves; left > 0; left--) session.undo();
    });
    board.focus(mistake?.cell);
  },
  preview: (cell) => board.preview(cell),
};

function change(act: () => void): void {
  act();
  changed();
}

function changed(): void {
  refresh();
  history.replaceState(null, "", toFragment(session));
}

async function refresh(): Promise<void> {
  background.cancel();
  showControls();
  showRules(session.setup);
  const { game, setup } = session;
  try {
    for await (latest of game ? gameReports(game, background) : puzzleReports(setup, background))
      show();
  } catch (error) {
    const rungs: Report["rungs"] = [
      { question: "Search", answer: "undecided", details: [String(error)] },
    ];
    latest = { headline: "The search failed", rungs, marks: [] };
    show();
  }
}

function show(): void {
  if (!latest) return;
  board.show(
    session.setup,
    session.grid,
    latest.marks,
    reveal.checked ? latest.solution : undefined,
  );
  board.preview();
  showReport(latest, remedies);
}

function showControls(): void {
  const { game, setup } = session;
  const side = setup.grid.length;
  const tally = game
    ? count(game.history.length, "move")
    : count(setup.grid.flat().filter(Boolean).length, "clue");
  byId("tally").textContent = `${side} × ${side} · ${tally}`;
  byId("lock").textContent = game ? "Unlock to edit" : "Lock and play";
  byId("clear").textContent = game ? "Restart" : "Clear";
  // A disabled button would drop the keyboard's focus.
  byId("undo").ariaDisabled = String(!session.canUndo);
  byId("redo").ariaDisabled = String(!session.canRedo);
}

function openLink(): void {
  try {
    if (location.hash) loadFragment(session, location.hash);
    notify("notice", "");
  } catch (error) {
    notify("notice", `The link is damaged: ${(error as Error).message}.`, true);
    byId("notice").scrollIntoView({ block: "nearest" });
  }
  refresh();
}

async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify("copy-notice", `Copied the ${what}.`);
  } catch {
    notify("copy-notice", `The browser refused to copy. Here is the ${what}: ${text}`);
  }
}

function onShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || isTextField(event.target))
    return;
  event.preventDefault();
  change(() => (key === "y" || event.shiftKey ? session.redo() : session.undo()));
}

byId("lock").onclick = () => change(() => (session.game ? session.unlock() : session.lock()));
byId("undo").onclick = () => change(() => session.undo());
byId("redo").onclick = () => change(() => session.redo());
byId("clear").onclick = () => change(() => session.clear());
byId("copy-link").onclick = () => copy(new URL(toFragment(session), location.href).href, "link");
byId("copy-board").onclick = () => copy(stringify(session.grid, "grid"), "board");
reveal.onchange = show;
addEventListener("keydown", onShortcut);
addEventListener("hashchange", openLink);
setUpPaste(session, changed);
setUpRulesForm(session, changed);
openLink();
