import { fillingOf, type Move } from "../state/play.js";
import type { Caveat, Puzzle } from "../state/puzzle.js";
import type { State } from "../state/state.js";
import { sentence } from "../words.js";
import { Background } from "./background.js";
import { gameReports } from "./game-report.js";
import { puzzleReports } from "./puzzle-report.js";
import { blank, type Report, type Rung, ruleCheck } from "./report.js";
import { Search, type Stage } from "./search.js";
import { storedSolutionRung } from "./stored-solution.js";

export interface Listener {
  report(report: Report): void;
  /** With no stage, nothing is searching any more. */
  stage(stage?: Stage): void;
}

const LONGER = 4;
const DOUBTS: Partial<Record<Caveat, string>> = {
  drawings: "It has drawings or colours that no declared rule explains. They may carry rules.",
  text: "It has a rules text, which is not read. The verdict may depend on it.",
};

/** Keeps the report up to date with the state. */
export class Checker {
  readonly #background = new Background();
  readonly #listener: Listener;
  #state: State | undefined;
  #search: Search | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** Starts over, unless all that is judged is as it was. */
  check(state: State): void {
    const judged = (one?: State): unknown[] => [one?.puzzle, one?.moves, one?.source?.stored];
    const before = judged(this.#state);
    this.#state = state;
    if (judged(state).some((part, nth) => part !== before[nth])) this.#run(state, 1);
  }

  stop(): void {
    this.#search?.stop();
  }

  /** Starts over, with more time than before. */
  again(): void {
    const [state, search] = [this.#state, this.#search];
    if (state && search) this.#run(state, search.patience * (search.isStopped ? 1 : LONGER));
  }

  async #run(state: State, patience: number): Promise<void> {
    this.#search?.stop();
    const search = new Search(state, patience, this.#background, this.#listener.stage);
    this.#search = search;
    try {
      for await (const report of reports(state, search)) {
        if (this.#search !== search) return;
        this.#listener.report(report);
      }
    } catch (error) {
      const details = [sentence((error as Error).message)];
      const rungs: Rung[] = [{ question: "Search", answer: "undecided", details }];
      this.#listener.report({ ...blank("The search failed"), rungs, offer: "again" });
    }
    if (this.#search === search) this.#listener.stage();
  }
}

async function* reports({ puzzle, moves, source }: State, search: Search): AsyncGenerator<Report> {
  if (puzzle.caveats.includes("withheld")) return yield withheld(puzzle, moves);
  if (moves) return yield* gameReports(puzzle, moves, search);
  const stored: Rung[] = [];
  let due = source?.stored?.solution;
  for await (const report of puzzleReports(puzzle, search)) {
    // A partial one takes a search, which must not hold up the puzzle's own first steps.
    if (due?.length === puzzle.grid.length && report.rungs[1]?.answer !== "working") {
      stored.push(await storedSolutionRung(puzzle, due, search));
      due = undefined;
    }
    const isOnlyFault = report.solution && stored[0]?.answer === "no";
    const headline = isOnlyFault ? "Wrong stored solution" : report.headline;
    yield { ...report, headline, rungs: [...report.rungs, ...stored] };
  }
}

/** No further rule could mend a broken one, so that is told all the same. */
function withheld(puzzle: Puzzle, moves: Move[] | undefined): Report {
  const details = puzzle.caveats.flatMap((caveat) => DOUBTS[caveat] ?? []);
  const doubt: Rung = { question: "Has only declared rules", answer: "undecided", details };
  const { rung, ...evidence } = ruleCheck(puzzle, fillingOf(puzzle, moves).grid);
  const rungs = rung.answer === "no" ? [rung, doubt] : [doubt];
  return { headline: "Not checked", rungs, ...evidence, offer: "declared" };
}
