import { button, byId } from "../dom.js";
import type { Typing } from "./typing.js";

/** The keys under the board. */
export class Keypad {
  readonly #typing: Typing;
  readonly #notes = iconButton("Notes", "pencil-key", () => this.#setNotes(!this.takesNotes));
  #shown = "";

  constructor(typing: Typing) {
    this.#typing = typing;
    // A tap on a key leaves the focus in the grid, so that the arrows still work.
    byId("pad").onmousedown = (event) => event.preventDefault();
  }

  get takesNotes(): boolean {
    return this.#notes.ariaPressed === "true";
  }

  show(symbols: string[], isGame: boolean): void {
    if (this.#shown === `${symbols} ${isGame}`) return;
    this.#shown = `${symbols} ${isGame}`;
    this.#setNotes(false);
    const keys = [
      ...symbols.map((symbol, below) => button(symbol, () => this.#typing.enter(below + 1))),
      iconButton("Erase", "eraser", () => this.#typing.erase()),
      this.#notes,
    ];
    // It keeps its place, so that locking moves no key.
    this.#notes.style.visibility = isGame ? "" : "hidden";
    const columns = (most: number): string =>
      String(Math.ceil(keys.length / Math.ceil(keys.length / most)));
    byId("pad").style.setProperty("--wide", columns(11));
    byId("pad").style.setProperty("--narrow", columns(7));
    byId("pad").replaceChildren(...keys);
  }

  #setNotes(isOn: boolean): void {
    this.#notes.ariaPressed = String(isOn);
    byId("pad").classList.toggle("noting", isOn);
  }
}

function iconButton(label: string, icon: string, act: () => void): HTMLButtonElement {
  const made = button("", act);
  made.className = `icon ${icon}`;
  made.ariaLabel = made.title = label;
  return made;
}
