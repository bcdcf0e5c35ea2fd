import type { State } from "../state/state.js";
import type { Background, Tasks } from "./background.js";

/** A search that is under way. */
export interface Stage {
  doing: string;
  /** The most that it may take. */
  seconds: number;
}

const STAGES = {
  unique: { doing: "Looking for solutions", seconds: 30 },
  minimal: { doing: "Trying it without each clue", seconds: 15 },
  stored: { doing: "Trying the stored solution", seconds: 15 },
  contradiction: { doing: "Looking for the reason", seconds: 15 },
  glance: { doing: "Looking for candidates", seconds: 1 },
  candidates: { doing: "Settling the candidates", seconds: 15 },
  repairs: { doing: "Looking for repairs", seconds: 15 },
  review: { doing: "Looking for a way to finish", seconds: 30 },
} satisfies Partial<Record<keyof Tasks, Stage>>;

/** The searches for one state, which the user can stop. */
export class Search {
  /** How many times the usual time each may take. */
  readonly patience: number;
  readonly #state: State;
  readonly #background: Background;
  readonly #onStage: (stage: Stage) => void;
  #abandon: (() => void) | undefined;
  #isStopped = false;

  constructor(
    state: State,
    patience: number,
    background: Background,
    onStage: (stage: Stage) => void,
  ) {
    this.patience = patience;
    [this.#state, this.#background, this.#onStage] = [state, background, onStage];
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** Why a search gave no result. */
  get ending(): string {
    return this.#isStopped ? "The search was stopped." : "The search ran out of time.";
  }

  /** The result, or `undefined` if the search was stopped or ran out of time. */
  async run<Name extends keyof typeof STAGES>(
    name: Name,
  ): Promise<ReturnType<Tasks[Name]> | undefined> {
    if (this.#isStopped) return undefined;
    const { puzzle, moves, source } = this.#state;
    const seconds = STAGES[name].seconds * this.patience;
    this.#onStage({ ...STAGES[name], seconds });
    const question = { timeout: seconds * 1000, puzzle, moves, stored: source?.stored };
    const inputs = [question] as Parameters<Tasks[Name]>;
    const stopped = new Promise<undefined>((resolve) => {
      this.#abandon = () => resolve(undefined);
    });
    return Promise.race([this.#background.run(name, ...inputs), stopped]);
  }

  /** Ends the search in hand, and those that would follow it. */
  stop(): void {
    this.#isStopped = true;
    this.#background.cancel();
    this.#abandon?.();
  }
}
