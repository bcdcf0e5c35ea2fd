import { fromArray, fromBareLine } from "./arrays.js";
import { rulesAsJson, type Settings } from "./options.js";
import type { Board } from "./types.js";
import { isList, isPuzzle } from "./values.js";
import * as core from "./wasm/core.js";

/** The cells of a board that takes no reader. The commonest text is slower to read than to solve. */
function plainCells(board: Board, { reading }: Settings): Uint8Array | undefined {
  if (typeof board !== "string") return fromArray(board);
  return (reading === "{}" && fromBareLine(board)) || undefined;
}

/** The cells of a board that has no rules of its own. The next call may overwrite them. */
export function toCells(board: Board, settings: Settings): Uint8Array {
  return plainCells(board, settings) ?? core.read_one(board as string, settings.reading);
}

/** The same for any board, with settings that have its own rules too. */
export function toPuzzle(board: Board, settings: Settings): [Uint8Array, Settings] {
  if (!isList(board) && isPuzzle(board)) {
    const [clues, own] = [fromArray(board.clues), { ...settings }];
    core.put_rules_first(rulesAsJson(board.rules), clues, own);
    return [clues, own];
  }
  const cells = plainCells(board, settings);
  if (cells) return [cells, settings];
  const own = { ...settings };
  return [core.read_puzzle(board as string, settings.reading, own), own];
}
