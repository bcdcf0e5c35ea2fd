import { Background } from "../checking/background.js";
import { button, byId, enable, notify, say } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import type { Change } from "../state/history.js";
import { fromFragment } from "../state/link.js";
import { type Cause, loaded, withOfferedRules } from "../state/loading.js";
import type { Source, State } from "../state/state.js";

/** A text box lays out all that it holds, which freezes the page for a whole data set. */
const LONGEST_SHOWN = 50_000;
/** A shorter paste is no board, and so mends the text that is there. */
const SHORTEST_BOARD = 16;
/** The start of a board may be a smaller board, so typing changes the size only after a pause. */
const PAUSE_MS = 1000;

/** Loads boards from the text box, from a paste anywhere else, and from the examples. */
export class SourceView {
  readonly #field = byId<HTMLTextAreaElement>("text");
  readonly #reader = new Background();
  readonly #change: Change;
  #source: Source | undefined;
  #side = 0;
  #pause: number | undefined;
  /** Whether the box has been typed in since it was filled. */
  #isEdited = false;

  constructor(change: Change) {
    this.#change = change;
    this.#field.oninput = () => this.#read("typing", this.#field.value, this.#source?.index ?? 0);
    document.addEventListener("paste", (event) => this.#onPaste(event));
    byId("previous").onclick = () => this.#step(-1);
    byId("next").onclick = () => this.#step(1);
    byId("earlier").onclick = () => change(withOfferedRules);
    for (const [name, fragment] of Object.entries(EXAMPLES)) {
      const load = (): void => {
        change(() => fromFragment(fragment).state);
        this.#showBoard();
      };
      byId("examples").append(button(name, load));
    }
    byId("to-source").onclick = () => this.#field.focus();
  }

  /** Any change outdates a text that is still being read. */
  show({ source, puzzle }: State): void {
    const { text = "", index = 0, count = 0, notice = "", isRefused } = source ?? {};
    [this.#source, this.#side] = [source, puzzle.grid.length];
    clearTimeout(this.#pause);
    this.#reader.cancel();
    this.#field.value = text.length <= LONGEST_SHOWN ? text : "";
    notify("notice", notice, isRefused);
    byId("earlier").hidden = !source?.offer;
    byId("earlier").textContent = `Use the ${source?.offer?.name} rules`;
    byId("stepper").hidden = count < 2;
    say("position", `Board ${index + 1} of ${count}${isRefused ? " was not read" : ""}`);
    enable("previous", index > 0);
    enable("next", index + 1 < count);
  }

  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isTyping = event.target === this.#field && !this.#isReplacedBy(text);
    const isElsewhere = event.target === byId("regions") || event.target === byId("value");
    if (isTyping || isElsewhere || text.trim() === "") return;
    event.preventDefault();
    this.#read("paste", text, 0);
  }

  /** A paste goes where the caret is, unless it is a whole text that follows another. */
  #isReplacedBy(text: string): boolean {
    const { value, selectionStart, selectionEnd } = this.#field;
    if (text.trim().length < SHORTEST_BOARD || selectionEnd < value.length) return false;
    return selectionStart === 0 || (selectionStart === value.length && !this.#isEdited);
  }

  #step(by: number): void {
    const { text = "", index = 0, count = 0 } = this.#source ?? {};
    if (index + by >= 0 && index + by < count) this.#read("step", text, index + by);
  }

  async #read(cause: Cause, text: string, wanted: number): Promise<void> {
    const typingIn = cause === "typing" ? "text" : undefined;
    clearTimeout(this.#pause);
    if (cause !== "step") this.#isEdited = cause === "typing";
    if (text.trim() === "")
      return this.#change((state) => ({ ...state, source: undefined }), typingIn);
    // A screen reader would say this at every key.
    if (!typingIn) notify("notice", "Reading…");
    const { reading, ...place } = await this.#reader
      .run("readRecord", text, wanted)
      .catch(({ message }: Error) => ({ reading: { refusal: message }, index: 0, count: 0 }));
    if (typingIn && "state" in reading && reading.state.puzzle.grid.length !== this.#side) {
      await new Promise((resolve) => {
        this.#pause = setTimeout(resolve, PAUSE_MS);
      });
    }
    this.#change(
      (state, latest) => loaded(state, latest, cause, { text, ...place }, reading),
      typingIn,
    );
    if ("refusal" in reading) byId("notice").scrollIntoView({ block: "nearest" });
    else if (cause === "paste") this.#showBoard();
  }

  /** On a phone the box is a screen below the board. */
  #showBoard(): void {
    if (byId("board").getBoundingClientRect().top >= 0) return;
    this.#field.blur();
    scrollTo({ top: 0 });
  }
}
