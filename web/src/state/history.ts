import type { State } from "./state.js";

/** Every state that the page has had. Nothing changes but through this, so all can be undone. */
export class History {
  #past: State[] = [];
  #present: State;
  #future: State[] = [];
  #typingIn: string | undefined;
  #isTouched = false;

  /** The moves of a game can be undone, but there is nothing before them. */
  constructor(first: State) {
    const { moves = [] } = first;
    this.#past = moves.map((_, made) => ({ ...first, moves: moves.slice(0, made) }));
    this.#present = first;
  }

  get present(): State {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Whether it holds any work of the user's. */
  get isTouched(): boolean {
    return this.#isTouched;
  }

  /** Keystrokes in a row in one field all act on the state before the first, so none leaves a trace. */
  before(typingIn?: string): State {
    return (this.#goesOn(typingIn) && this.#past.at(-1)) || this.#present;
  }

  /** Such keystrokes are also one step. */
  commit(next: State, typingIn?: string): void {
    if (isSame(next, this.#present)) return;
    if (!this.#goesOn(typingIn)) this.#past.push(this.#present);
    [this.#present, this.#future] = [next, []];
    [this.#typingIn, this.#isTouched] = [typingIn, true];
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #goesOn(typingIn: string | undefined): boolean {
    return typingIn !== undefined && typingIn === this.#typingIn;
  }

  #step(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.#present);
    [this.#present, this.#typingIn, this.#isTouched] = [state, undefined, true];
  }
}

function isSame(one: State, other: State): boolean {
  const parts = Object.keys({ ...one, ...other }) as (keyof State)[];
  return parts.every(
    (part) =>
      one[part] === other[part] || JSON.stringify(one[part]) === JSON.stringify(other[part]),
  );
}

/**
 * How a view changes the state. If `act` throws, nothing changes. While `typingIn` a field, `state`
 * is that before the first key, and `latest` that after the last.
 */
export type Change = (act: (state: State, latest: State) => State, typingIn?: string) => void;
