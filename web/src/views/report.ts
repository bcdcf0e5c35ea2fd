import type { Cell, Edit, Repairs } from "validoku";
import type { Answer, Report, Rung } from "../checking/report.js";
import { button, byId, element, notify, say } from "../dom.js";
import { type Puzzle, unread } from "../state/puzzle.js";
import { count, editText } from "../words.js";

export interface Remedies {
  repair(edit: Edit): void;
  /** Points at the cell that a repair would change, or at none. */
  preview(cell?: Cell): void;
  rewind(moves: number): void;
  accept(offer: NonNullable<Report["offer"]>): void;
}

const REPAIRS_IN_VIEW = 6;
/** A verdict that is replaced sooner is not worth saying. */
const SPEECH_MS = 300;
const ANSWERS: Record<Answer, string> = {
  yes: "Yes",
  no: "No",
  caveat: "No",
  working: "Checking…",
  undecided: "Undecided",
  skipped: "Not asked",
};
const OFFERS = {
  again: "Search again",
  longer: "Search longer",
  declared: "Check the declared rules",
};

let speech: number | undefined;

export function showReport(report: Report, puzzle: Puzzle, remedies: Remedies): void {
  say("headline", report.headline);
  announce(report);
  showEcho(report, caveatText(puzzle), remedies);
  notify("caveat", caveatText(puzzle));
  byId("ladder").replaceChildren(...report.rungs.map(rungItem));
  const { offer } = report;
  const wayOn = offer ? [button(OFFERS[offer], () => remedies.accept(offer))] : [];
  byId("remedy").replaceChildren(...remedyParts(report, puzzle.symbols, remedies), ...wayOn);
  byId("display").hidden = !report.solution;
  byId("spare-label").hidden = report.ruleMarks?.kind !== "spare";
}

/** Tells a screen reader the verdict and its reason, when they change. */
function announce({ headline, rungs }: Report): void {
  clearTimeout(speech);
  if (headline === "Checking…") return;
  const reasons = rungs.flatMap(({ answer, details }) => (answer === "no" ? details : []));
  speech = setTimeout(() => say("spoken", [`${headline}.`, ...reasons].join(" ")), SPEECH_MS);
}

/** On a phone the ladder is below the fold, so its gist is repeated above the board. */
function showEcho({ headline, rungs, rewind }: Report, caveat: string, remedies: Remedies): void {
  const fault = rungs.find(({ answer }) => answer === "no" || answer === "undecided");
  const gist = rungs.findLast(({ details }) => details.length > 0);
  byId("echo").className = `echo ${fault?.answer ?? ""}`;
  byId("echo").replaceChildren(
    element("strong", { "aria-hidden": "true" }, headline),
    element(
      "span",
      { "aria-hidden": "true" },
      (fault ? [...fault.details, caveat] : [caveat || gist?.details]).flat().join(" ").trim(),
    ),
    rewind ? rewindButton(rewind, remedies) : "",
  );
}

/** Whatever makes the verdict one on less than the setter's whole puzzle. */
function caveatText(puzzle: Puzzle): string {
  const { caveats, off } = puzzle;
  if (caveats.includes("withheld")) return "";
  const parts = unread(puzzle).join(" and ");
  return [
    parts && `This is for the declared rules alone, without the puzzle's ${parts}.`,
    off.length > 0 &&
      `${count(off.length, "constraint")} ${off.length > 1 ? "are" : "is"} switched off.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function rungItem({ question, answer, details, legend }: Rung): HTMLElement {
  const evidence = element("div", {}, ...details.map((text) => element("p", {}, text)));
  const sample = legend
    ? [element("span", { class: `cell sample ${legend}`, "aria-hidden": "true" })]
    : [];
  return element(
    "li",
    { class: `rung ${answer}` },
    element("span", { class: "badge", "aria-hidden": "true" }),
    element("h3", {}, question),
    element("span", { class: "answer" }, ANSWERS[answer]),
    element("div", { class: "evidence" }, ...sample, evidence),
  );
}

function remedyParts(
  { repairs, rewind, candidates }: Report,
  symbols: string[],
  remedies: Remedies,
): HTMLElement[] {
  if (rewind) return [rewindButton(rewind, remedies)];
  if (!repairs) return [];
  const title = element("h3", { class: "label" }, "Repairs");
  if (repairs === "working") return [title, element("p", {}, "Looking for repairs…")];
  const buttons = repairs.edits.map((edit) => repairButton(edit, symbols, remedies));
  const rest = buttons.splice(REPAIRS_IN_VIEW);
  const hasDiscs = candidates && repairs.edits.some(({ from }) => from === 0);
  const discs = hasDiscs ? " The grid has each addition on a disc." : "";
  const parts: HTMLElement[] = [title, element("p", {}, repairSummary(repairs) + discs)];
  if (buttons.length > 0) parts.push(element("div", { class: "repairs" }, ...buttons));
  if (rest.length > 0) {
    const summary = element("summary", {}, `${rest.length} more`);
    parts.push(element("details", {}, summary, element("div", { class: "repairs" }, ...rest)));
  }
  return parts;
}

function rewindButton(moves: number, remedies: Remedies): HTMLElement {
  const made = button(`Rewind ${count(moves, "move")}`, () => remedies.rewind(moves));
  made.className = "rewind";
  return made;
}

function repairSummary({ edits, complete }: Repairs): string {
  if (edits.length === 0) {
    return complete
      ? "No single edit of the clues makes it unique."
      : "None was found before the search was cut short.";
  }
  const summary =
    edits.length === 1 ? "This edit makes it unique." : "Any one of these makes it unique.";
  return complete ? summary : `${summary} The search was cut short, so there may be more.`;
}

function repairButton(edit: Edit, symbols: string[], remedies: Remedies): HTMLElement {
  const made = button(editText(edit, symbols), () => remedies.repair(edit));
  for (const event of ["pointerenter", "focus"])
    made.addEventListener(event, () => remedies.preview(edit.cell));
  for (const event of ["pointerleave", "blur"])
    made.addEventListener(event, () => remedies.preview());
  return made;
}
