// How taps on a board add up to a move.

import { PACK } from "../pack/data";
import { TABLE } from "../pack/table";
import type { Selection, Tap } from "./tap_types";

export const tapsFrom = (taps: Tap[], id = ""): Tap[] =>
  taps.filter(({ cells }) => cells.includes(id));

/** The moves that a tap on the cell would finish, or else the moves that the tap would start. */
export function tapsOn(taps: Tap[], { picked }: Selection, id: string): Tap[] {
  const arriving = tapsFrom(taps, picked).filter(({ target }) => target === id);
  return arriving.length > 0 ? arriving : tapsFrom(taps, id);
}

/** The moves of `tapsOn` that need no further tap. */
export function tapsEndingOn(taps: Tap[], selection: Selection, id: string): Tap[] {
  return tapsOn(taps, selection, id).filter(
    ({ target, cells }) =>
      target === undefined || (target === id && cells.includes(selection.picked ?? "")),
  );
}

export const selectTap = (selection: Selection, { move, forbiddenKey, leadsTo }: Tap): Selection =>
  leadsTo ?? (forbiddenKey ? { ...selection, tried: move } : { move });

/** The selection after a tap on the cell. */
export function selectCell(taps: Tap[], selection: Selection, id: string): Selection {
  if (TABLE && taps[0]?.follow) return TABLE.tapOn(taps, selection, id);
  const here = tapsOn(taps, selection, id);
  const [ending] = tapsEndingOn(taps, selection, id);
  if (ending) {
    const choosing = { picked: ending.target ? selection.picked : id, choosing: id };
    if (ending.confirms && selection.choosing === id)
      return here.length === 1 ? { move: ending.move } : {};
    if (ending.confirms && here.length === 1) return { ...choosing, tried: ending.move };
    return here.length > 1 || PACK.look.prompts ? choosing : selectTap(choosing, ending);
  }
  // Tapping the picked piece again, or a cell that the piece cannot reach, deselects the piece.
  return here.length > 0 && id !== selection.picked ? { picked: id } : {};
}

interface Point {
  x: number;
  y: number;
}

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest place in the direction of an arrow key, such as `ArrowUp`. */
export function followArrow<Place extends Point>(
  places: Place[],
  from: Point,
  key: string,
): Place | undefined {
  const step = ARROWS[key] ?? { x: 0, y: 0 };
  const along = ({ x, y }: Point) => (x - from.x) * step.x + (y - from.y) * step.y;
  const across = ({ x, y }: Point) => Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
  // Among hexagons, a greater weight would skip a row for the cell that lies straight ahead.
  const distance = (place: Point) => along(place) + 1.5 * across(place);
  return places.filter((place) => along(place) > 1).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * Returns a function that detects the second tap of a double tap, which would land on whatever the
 * first tap brought under the finger. Call it with each tap's position in pixels and time in ms.
 */
export function createTapGuard(): (x: number, y: number, time: number) => boolean {
  let last = { x: 0, y: 0, time: -Infinity };
  return (x, y, time) => {
    // A test's clicks under jsdom have no position, so they are all at the origin.
    if (x === 0 && y === 0) return false;
    const isRepeat = time - last.time < 400 && Math.hypot(x - last.x, y - last.y) < 16;
    if (!isRepeat) last = { x, y, time };
    return isRepeat;
  };
}
