// How taps on a board add up to a move.
import type { Move } from "./engine";
import { PACK } from "./pack_data";
import type { Tap } from "./taps";

/** A move that is being put together. It starts as `{}`. */
export interface Selection {
  /** The cell that was tapped first. */
  picked?: string | undefined;
  /** The cell whose several moves are on offer. */
  choosing?: string;
  /** The move to preview. If it is forbidden, it is shown with its reason. */
  tried?: Move | undefined;
  /** Where the engine puts moves together: how far this one has come. */
  draft?: unknown;
  /** The text that says why a typed move cannot be played. */
  refusalKey?: string;
  /** Once it is whole: the move to play. */
  move?: Move;
}

export const tapsFrom = (taps: Tap[], id = ""): Tap[] =>
  taps.filter(({ cells }) => cells.includes(id));

/** The moves that a tap on the cell would finish, or if there are none, those that it would start. */
export function tapsOn(taps: Tap[], { picked }: Selection, id: string): Tap[] {
  const arriving = tapsFrom(taps, picked).filter(({ target }) => target === id);
  return arriving.length > 0 ? arriving : tapsFrom(taps, id);
}

/** Those of them that leave no other cell to tap. */
export function tapsEndingOn(taps: Tap[], selection: Selection, id: string): Tap[] {
  return tapsOn(taps, selection, id).filter(
    ({ target, cells }) =>
      target === undefined || (target === id && cells.includes(selection.picked ?? "")),
  );
}

export const selectTap = (selection: Selection, { move, forbiddenKey }: Tap): Selection =>
  forbiddenKey ? { ...selection, tried: move } : { move };

/** What a tap on the cell does. */
export function selectCell(taps: Tap[], selection: Selection, id: string): Selection {
  const here = tapsOn(taps, selection, id);
  const [ending] = tapsEndingOn(taps, selection, id);
  if (ending) {
    const choosing = { picked: ending.target ? selection.picked : id, choosing: id };
    if (ending.confirms && selection.choosing === id)
      return here.length === 1 ? { move: ending.move } : {};
    if (ending.confirms && here.length === 1) return { ...choosing, tried: ending.move };
    return here.length > 1 || PACK.look.prompts ? choosing : selectTap(choosing, ending);
  }
  // A second tap on the piece, or one on a cell that it cannot reach, puts it down again.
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
  const distance = (place: Point) => along(place) + 2 * across(place);
  return places.filter((place) => along(place) > 1).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * Gives a test for the second half of a double tap, which would land on whatever the first half
 * brought under the finger. It takes each tap's place in pixels, and its time in milliseconds.
 */
export function createTapGuard(): (x: number, y: number, time: number) => boolean {
  let last = { x: 0, y: 0, time: -Infinity };
  return (x, y, time) => {
    const isRepeat = time - last.time < 400 && Math.hypot(x - last.x, y - last.y) < 16;
    if (!isRepeat) last = { x, y, time };
    return isRepeat;
  };
}
