import { byId, say } from "../dom.js";
import type { Puzzle } from "../state/puzzle.js";

/** The words that came with a setter's link. */
export function showAbout({ presentation }: Puzzle): void {
  const { title = "", author = "", rulesText = "" } = presentation ?? {};
  byId("about").hidden = !(title || author || rulesText);
  say("title", title || "Untitled");
  say("author", author && `by ${author}`);
  say("rules-text", rulesText);
  byId("rules-text").hidden = !rulesText;
}
