import type { Cell } from "validoku";
import { byId } from "../dom.js";
import { isSameCell } from "../drawing/shapes.js";

/** What the gestures on the grid act on. */
export interface Picker {
  readonly isOpen: boolean;
  readonly side: number;
  /** Returns whether the press was on something other than a cell. */
  claims(press: PointerEvent): boolean;
  toggle(cell: Cell): void;
  add(cell: Cell): void;
}

/** How near a cell's middle a drag must pass, in cells. A diagonal one then misses the neighbours. */
const REACH = 0.42;

/** A click or a tap toggles a cell, and a drag adds those on its way. */
export function pickByPointer(picker: Picker): void {
  let press: { cell: Cell; isDrag: boolean } | undefined;
  const locate = ({ clientX, clientY }: PointerEvent): { cell: Cell; off: number } | undefined => {
    const { left, top, width } = byId("grid").getBoundingClientRect();
    const scale = picker.side / width;
    const [x, y] = [(clientX - left) * scale, (clientY - top) * scale];
    if (Math.min(x, y) < 0 || Math.max(x, y) >= picker.side) return undefined;
    const cell = { row: Math.floor(y), column: Math.floor(x) };
    return { cell, off: Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) };
  };
  byId("board").addEventListener("pointerdown", (event) => {
    if (!picker.isOpen || event.button !== 0 || picker.claims(event)) return;
    const at = locate(event);
    press = at && { cell: at.cell, isDrag: false };
  });
  addEventListener("pointermove", (event) => {
    const at = press && locate(event);
    if (!press || !at || at.off > REACH || isSameCell(at.cell, press.cell)) return;
    picker.add(press.cell);
    picker.add(at.cell);
    press.isDrag = true;
  });
  addEventListener("pointerup", () => {
    if (press && !press.isDrag) picker.toggle(press.cell);
    press = undefined;
  });
  addEventListener("pointercancel", () => {
    press = undefined;
  });
}
