// The core can read its own saves, but that code would take room that the size limit lacks. So a save
// is replayed move by move, and accepted only if the core then writes the very same one.

import { InputError } from "./errors.js";
import type { Game } from "./game.js";
import type { Options } from "./options.js";
import type { SavedGame } from "./types.js";

const VERSION = 1;

interface Save extends SavedGame {
  givens: string;
  boxes: Options["boxes"];
  regions: number[];
  diagonal: boolean;
  windoku: boolean;
  budget: string;
  /** The row, the column and the digit, all from 1. */
  moves: [number, number, number][];
  played: number;
}

type Start = (givens: number[], options: Options) => Game;

export function restore(saved: SavedGame | string, start: Start): Game {
  let save: Save | undefined;
  try {
    save = (typeof saved === "string" ? JSON.parse(saved) : saved) as Save;
    const game = replay(save, start);
    if (fields(game.toJSON()) === fields(save)) return game;
  } catch {
    // Whatever went wrong, the save is at fault.
  }
  const version = save?.version;
  const message =
    Number.isInteger(version) && version !== VERSION
      ? `the game was saved in format version ${version}, and this release reads version ${VERSION}`
      : "the saved game is damaged";
  throw new InputError("save", message);
}

function replay(save: Save, start: Start): Game {
  const { boxes, regions, diagonal, windoku, moves } = save;
  const game = start(
    [...save.givens].map((symbol) => Number.parseInt(symbol, 36) || 0),
    {
      ...(regions.length > 0 ? { regions } : { boxes }),
      diagonal,
      windoku,
      budget: Number(save.budget),
    },
  );
  for (const [row, column, digit] of moves) game.set(row - 1, column - 1, digit);
  for (const _ of moves.slice(save.played)) game.undo();
  return game;
}

/** A store may have reordered the keys. */
function fields(save: SavedGame): string {
  return JSON.stringify(save, Object.keys(save).sort());
}
