import { byId, element, notify } from "../dom.js";
import { BOARD_RULES, nounOf } from "../drawing/kinds.js";
import { withRule } from "../state/draft.js";
import type { Change } from "../state/history.js";
import {
  boxShapes,
  emptyGrid,
  placesInForce,
  standardPuzzle,
  standardRuling,
  type Units,
} from "../state/puzzle.js";
import { chosen, type State } from "../state/state.js";
import { capitalised } from "../words.js";

const side = byId<HTMLSelectElement>("side");
const boxes = byId<HTMLSelectElement>("boxes");
const diagonal = byId<HTMLInputElement>("diagonal");
const windoku = byId<HTMLInputElement>("windoku");
const regions = byId<HTMLTextAreaElement>("regions");
const switches = new Map(BOARD_RULES.map((rule) => [rule, element("input", { type: "checkbox" })]));

function amended(state: State, changes: Units): State {
  return chosen(state, { units: { ...state.puzzle.units, ...changes } });
}

/** A map that does not fit is kept as typed, so that it can be finished. */
function mapped(state: State, text: string): State {
  const standard = standardRuling(state.puzzle.grid.length).units.boxes;
  const isBlank = text.trim() === "";
  if (isBlank && !state.puzzle.units.regions) return { ...state, mapDraft: undefined };
  const units = isBlank
    ? { boxes: standard, regions: undefined }
    : { boxes: undefined, regions: text };
  try {
    return { ...amended(state, units), mapDraft: undefined };
  } catch (error) {
    return { ...state, mapDraft: { text, refusal: (error as Error).message } };
  }
}

export function setUpRulesForm(change: Change): void {
  for (let rows = 4; rows <= 25; rows++) side.add(new Option(`${rows} × ${rows}`, String(rows)));

  function attempt(act: (state: State) => State): void {
    try {
      change(act);
    } catch (error) {
      // This puts the form back.
      change((state) => state);
      notify("rules-notice", `Not applied: ${(error as Error).message}.`, true);
    }
  }

  const amend = (changes: Units): void => attempt((state) => amended(state, changes));
  for (const [rule, input] of switches) {
    const name = capitalised(nounOf(rule).replace(/ rule$/, ""));
    byId("map").before(element("label", { class: "check" }, input, name));
    input.onchange = () => attempt((state) => withRule(state, rule, input.checked));
  }
  side.onchange = () => change(() => ({ puzzle: standardPuzzle(emptyGrid(Number(side.value))) }));
  boxes.onchange = () =>
    amend({ boxes: (boxes.value || undefined) as Units["boxes"], regions: undefined });
  diagonal.onchange = () => amend({ diagonal: diagonal.checked || undefined });
  windoku.onchange = () => amend({ windoku: windoku.checked || undefined });
  regions.oninput = () => change((state) => mapped(state, regions.value), "regions");
}

export function showRulesForm({ puzzle, mapDraft }: State): void {
  const { grid, units, constraints } = puzzle;
  const inForce = placesInForce(puzzle).map((place) => constraints[place]?.rule);
  for (const [rule, input] of switches) input.checked = inForce.includes(rule);
  const shapes = boxShapes(grid.length);
  const jigsaw = new Option("Jigsaw", "jigsaw");
  jigsaw.disabled = true;
  boxes.replaceChildren(
    ...(shapes.length > 0 ? [new Option("Standard", "")] : []),
    ...shapes.map((shape) => new Option(shape.replace("x", " × "), shape)),
    new Option("None", "none"),
    jigsaw,
  );
  side.value = String(grid.length);
  boxes.value = units.regions ? "jigsaw" : (units.boxes ?? "");
  diagonal.checked = units.diagonal ?? false;
  windoku.checked = units.windoku ?? false;
  regions.value = mapDraft?.text ?? units.regions ?? "";
  notify("rules-notice", mapDraft ? `The map is not applied: ${mapDraft.refusal}.` : "", true);
}
