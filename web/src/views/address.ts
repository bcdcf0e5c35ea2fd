import { notify } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { damageNotice, fromFragment, toFragment } from "../state/link.js";
import type { State } from "../state/state.js";

const RETRY_MS = 1000;
/** Firefox refuses an address of over 1 MiB. */
const LONGEST_FRAGMENT = 1_000_000;

export const TOO_LARGE = "This puzzle is too large for a link. Use Copy puzzle to keep it.";

let retry: number | undefined;

/** What the address holds, if it can be read. It says so if the link is damaged. */
export function readAddress(): State | undefined {
  clearTimeout(retry);
  try {
    const { state, damage } = fromFragment(location.hash || EXAMPLES.Sound);
    notify("link-notice", damage ? damageNotice(damage, state) : "", true);
    return state;
  } catch (error) {
    notify("link-notice", `The link is damaged: ${(error as Error).message}.`, true);
    return undefined;
  }
}

/** There is none if a browser might not open it. */
export function linkTo(state: State): string | undefined {
  const fragment = toFragment(state);
  return fragment.length > LONGEST_FRAGMENT ? undefined : new URL(fragment, location.href).href;
}

/**
 * The history of the page ends with a reload, so the address of work that `isReplaced` is kept for
 * Back. Browsers drop or refuse a burst of writes, as from a held key, so it tries until one holds.
 */
export function writeAddress(state: State, isReplaced = false): void {
  clearTimeout(retry);
  const whole = linkTo(state);
  notify("link-notice", whole ? "" : TOO_LARGE, !whole);
  // The address must not go on holding an earlier puzzle.
  const link = whole ?? (location.href.split("#")[0] as string);
  try {
    history[isReplaced ? "pushState" : "replaceState"](null, "", link);
  } catch {}
  if (location.href !== link) retry = setTimeout(() => writeAddress(state, isReplaced), RETRY_MS);
}
