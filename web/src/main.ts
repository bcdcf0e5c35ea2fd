// Every action goes to the one history, and then `show` brings the whole page up to date.

import { Checker } from "./checking/checker.js";
import { blank, type Report } from "./checking/report.js";
import { byId, notify } from "./dom.js";
import { leftOut, puzzleText } from "./state/copy.js";
import { type Change, History } from "./state/history.js";
import { emptyGrid, type Puzzle, standardPuzzle } from "./state/puzzle.js";
import {
  changedCell,
  cleared,
  isReplaced,
  lockToggled,
  released,
  type State,
  written,
} from "./state/state.js";
import { showAbout } from "./views/about.js";
import { linkTo, readAddress, TOO_LARGE, writeAddress } from "./views/address.js";
import { BoardView } from "./views/board.js";
import { copy, showControls } from "./views/controls.js";
import { Editor } from "./views/editor.js";
import { Legend } from "./views/legend.js";
import { showProgress } from "./views/progress.js";
import { type Remedies, showReport } from "./views/report.js";
import { setUpRulesForm, showRulesForm } from "./views/rules-form.js";
import { SourceView } from "./views/source.js";
import { dropStrayTaps } from "./views/taps.js";

let history = new History(readAddress() ?? { puzzle: standardPuzzle(emptyGrid(9)) });
let report = blank("Checking…");
/** The puzzle whose solution was asked for. */
let revealed: Puzzle | undefined;

const change: Change = (act, typingIn) => {
  const before = history.present;
  history.commit(act(history.before(typingIn), before), typingIn);
  show();
  writeAddress(history.present, isReplaced(before, history.present));
};

const legend = new Legend(
  change,
  (places) => board.picture?.point(places),
  (place) => editor.open(place),
);
const board = new BoardView(change, (cell) => legend.showCell(cell));
const editor = new Editor(change, board);
const source = new SourceView(change);
const checker = new Checker({ report: showEvidence, stage: showProgress });
const reveal = byId<HTMLInputElement>("reveal");
const spare = byId<HTMLInputElement>("spare");

// Each of these removes the button that was pressed, so the focus goes to the grid.
const remedies: Remedies = {
  repair({ cell, to }) {
    change((state) => written(state, cell, to));
    board.focus(cell);
  },
  rewind(moves) {
    const mistake = history.present.moves?.at(-moves);
    change((state) => ({ ...state, moves: state.moves?.slice(0, -moves) }));
    board.focus(mistake?.cell);
  },
  accept(offer) {
    if (offer === "declared") change(released);
    else checker.again();
    board.focus();
  },
  preview: (cell) => board.preview(cell),
};

function show(): void {
  const state = history.present;
  showControls(history);
  showRulesForm(state);
  source.show(state);
  showAbout(state.puzzle);
  board.show(state);
  editor.show(state);
  legend.show(state.puzzle);
  checker.check(state);
}

function showEvidence(latest: Report): void {
  const { puzzle } = history.present;
  report = latest;
  reveal.checked = revealed === puzzle;
  const isPlain = report.ruleMarks?.kind === "spare" && !spare.checked;
  board.showEvidence(isPlain ? blank("") : report, reveal.checked ? report.solution : undefined);
  legend.showEvidence(report.ruleMarks);
  showReport(report, puzzle, remedies);
}

function step(way: "undo" | "redo"): void {
  const before = history.present;
  history[way]();
  show();
  const cell = changedCell(before, history.present);
  if (cell) board.resume(cell, way === "redo");
  writeAddress(history.present);
}

/** Another link is one more step if there is work to lose, and otherwise a fresh start. */
function onAddress(): void {
  const state = readAddress();
  if (state && history.isTouched) history.commit(state);
  else if (state) history = new History(state);
  show();
}

function onShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
  event.preventDefault();
  step(key === "y" || event.shiftKey ? "redo" : "undo");
}

/** What follows these is typing. */
function changeAndFocus(act: (state: State) => State): void {
  change(act);
  board.focus();
}

byId("lock").onclick = () => changeAndFocus(lockToggled);
for (const way of ["undo", "redo"] as const) {
  byId(way).onclick = () => step(way);
  // A click leaves the focus in the grid, or the Space that is typed next would press it again.
  byId(way).onmousedown = (event) => event.preventDefault();
}
byId("clear").onclick = () => changeAndFocus(cleared);
byId("stop").onclick = () => checker.stop();
byId("copy-link").onclick = () => {
  const link = linkTo(history.present);
  if (link) copy(link, "link");
  else notify("copy-notice", TOO_LARGE);
};
byId("copy-puzzle").onclick = () => {
  const { puzzle } = history.present;
  copy(puzzleText(puzzle), "puzzle", leftOut(puzzle));
};
reveal.onchange = () => {
  revealed = reveal.checked ? history.present.puzzle : undefined;
  showEvidence(report);
};
spare.onchange = () => showEvidence(report);
addEventListener("keydown", onShortcut);
addEventListener("hashchange", onAddress);
dropStrayTaps();
setUpRulesForm(change);
show();
