// A move that is being put together, tile by tile: what each tap and key does to it.
import type { DraftInput } from "./engine_interface";
import { FIRST_SLOT } from "./pieces";
import type { Laid, State } from "./rules";
import { rackOf } from "./rules";
import type { TileSet } from "./tiles";
import { asBlank, BLANK, EMPTY, isLetter, letterOf, rowOf, SIDE } from "./tiles";

export interface Draft {
  /** In the order in which they were laid, each with its place in the rack. */
  laid: (Laid & { slot: number })[];
  /** The square for the next tile, and which way the one after it goes. */
  cursor?: number | undefined;
  isDown?: boolean | undefined;
  /** The tile that was tapped while there was no cursor. */
  picked?: number | undefined;
  /** The blank that waits for its letter. */
  naming?: number | undefined;
  /** The tiles that are chosen for a swap. */
  swapping?: number[] | undefined;
  /** The square that had the keyboard's focus at the last input. */
  focus?: number | undefined;
}

export const NO_DRAFT: Draft = { laid: [] };

const isLaid = ({ laid }: Draft, square: number) => laid.some((each) => each.square === square);
export const isHeld = ({ laid }: Draft, slot: number): boolean =>
  laid.every((each) => each.slot !== slot);

/** The first free square from this one on, if the line has one. */
function freeFrom(state: State, draft: Draft, square: number): number | undefined {
  const [step, place] = draft.isDown ? [SIDE, rowOf(square)] : [1, square % SIDE];
  for (let at = square, left = SIDE - place; left > 0; at += step, left--)
    if (state.squares[at] === EMPTY && !isLaid(draft, at)) return at;
  return undefined;
}

/** At the cursor, which moves on. Two tiles in a column say that the word goes down. */
function lay(state: State, draft: Draft, slot: number, tile: string): Draft {
  const { cursor: square, laid, focus } = draft;
  if (square === undefined) return { ...draft, picked: draft.picked === slot ? undefined : slot };
  if (tile === BLANK) return { ...draft, naming: slot };
  const isDown = laid[0] ? laid[0].square % SIDE === square % SIDE : draft.isDown;
  const next = { laid: [...laid, { square, tile, slot }], isDown, focus };
  // Whoever picks the tile first means to pick each square too.
  return draft.picked === slot ? next : { ...next, cursor: freeFrom(state, next, square) };
}

function takeBack(draft: Draft, square: number): Draft {
  const laid = draft.laid.filter((each) => each.square !== square);
  return { laid, cursor: square, isDown: draft.isDown, focus: draft.focus };
}

function tapSquare(state: State, draft: Draft, square: number): Draft {
  if (isLaid(draft, square)) return takeBack(draft, square);
  const { picked, cursor, isDown } = draft;
  const moved = { ...draft, cursor: freeFrom(state, draft, square), naming: undefined };
  if (picked === undefined) return square === cursor ? { ...moved, isDown: !isDown } : moved;
  return lay(state, moved, picked, rackOf(state).charAt(picked));
}

function tapSlot(state: State, draft: Draft, slot: number): Draft | undefined {
  const { swapping } = draft;
  const tile = rackOf(state)[slot];
  if (tile === undefined || !isHeld(draft, slot)) return undefined;
  if (!swapping) return lay(state, { ...draft, naming: undefined }, slot, tile);
  const others = swapping.filter((each) => each !== slot);
  return { ...draft, swapping: others.length < swapping.length ? others : [...swapping, slot] };
}

/** A letter that the rack lacks takes a blank. */
function pressKey(set: TileSet, state: State, draft: Draft, key: string): Draft | undefined {
  const last = draft.laid[draft.laid.length - 1];
  if (key === "Backspace") return last && takeBack(draft, last.square);
  if (!isLetter(set, key) && key !== BLANK) return undefined;
  const letter = letterOf(set, key);
  if (draft.naming !== undefined) return lay(state, draft, draft.naming, asBlank(set, letter));
  const slotOf = (tile: string) =>
    [...rackOf(state)].findIndex(
      (each, slot) => each === tile && isHeld(draft, slot) && !draft.swapping?.includes(slot),
    );
  if (slotOf(letter) >= 0) return tapSlot(state, draft, slotOf(letter));
  const hasBlank = slotOf(BLANK) >= 0 && !draft.swapping && draft.cursor !== undefined;
  return hasBlank ? lay(state, draft, slotOf(BLANK), asBlank(set, letter)) : draft;
}

function pressButton(set: TileSet, state: State, draft: Draft, id: string): Draft | undefined {
  if (id === "turn") return { ...draft, isDown: !draft.isDown };
  if (id === "swap") return { laid: [], swapping: [] };
  if (id === "cancel" && draft.naming !== undefined) return { ...draft, naming: undefined };
  return id === "cancel" || id === "takeBack" ? NO_DRAFT : pressKey(set, state, draft, id);
}

/** Undefined if the input means nothing here. */
export function advance(
  set: TileSet,
  state: State,
  draft: Draft,
  { cell, key, button }: DraftInput,
): Draft | undefined {
  if (state.phase !== "turn") return undefined;
  if (button !== undefined) return pressButton(set, state, draft, button);
  const focus = cell !== undefined && cell < FIRST_SLOT && !draft.swapping ? cell : undefined;
  if (key !== undefined) {
    const hasMoved = focus !== undefined && (focus !== draft.focus || draft.cursor === undefined);
    const from = hasMoved ? { ...draft, focus, cursor: freeFrom(state, draft, focus) } : draft;
    return pressKey(set, state, from, key);
  }
  if (focus !== undefined) return tapSquare(state, { ...draft, focus }, focus);
  return cell === undefined ? undefined : tapSlot(state, draft, cell - FIRST_SLOT);
}
