// How each tap and key changes a draft, which is a move that the player builds tile by tile.
import type { DraftInput } from "../../../client/api/engine_interface";
import { FIRST_SLOT } from "./pieces";
import type { Laid, State } from "./rules";
import { rackOf } from "./rules";
import type { TileSet } from "./tiles";
import { asBlank, BLANK, EMPTY, isLetter, letterOf, rowOf, SIDE } from "./tiles";

export interface Draft {
  /** The tiles laid so far, in order, each with its slot in the rack. */
  laid: (Laid & { slot: number })[];
  /** The square for the next tile. `isDown` is the direction in which the cursor then moves. */
  cursor?: number | undefined;
  isDown?: boolean | undefined;
  /** The board tiles that the cursor just skipped. The player may type their letters, or not. */
  passed?: string | undefined;
  /** The rack slot that was tapped while there was no cursor. */
  picked?: number | undefined;
  /** The rack slot of a blank whose letter the player is choosing. */
  naming?: number | undefined;
  /** The rack slots chosen for a swap. */
  swapping?: number[] | undefined;
  /** The square that had the keyboard's focus at the last input. */
  focus?: number | undefined;
}

export const NO_DRAFT: Draft = { laid: [] };

const isLaid = ({ laid }: Draft, square: number) => laid.some((each) => each.square === square);
export const isHeld = ({ laid }: Draft, slot: number): boolean =>
  laid.every((each) => each.slot !== slot);

/** Moves the cursor to the first free square at or after `square`, or clears it if none is free. */
function goTo(state: State, draft: Draft, square: number): Draft {
  const [step, place] = draft.isDown ? [SIDE, rowOf(square)] : [1, square % SIDE];
  let passed = "";
  for (let at = square, left = SIDE - place; left > 0; at += step, left--) {
    if (state.squares[at] !== EMPTY) passed += state.squares[at];
    else if (!isLaid(draft, at)) return { ...draft, cursor: at, passed };
  }
  return { ...draft, cursor: undefined, passed };
}

/** Switches between across and down. If no tile is laid yet, restarts from the tapped square. */
function turn(state: State, draft: Draft): Draft {
  const turned = { ...draft, isDown: !draft.isDown };
  return draft.laid.length === 0 && draft.focus !== undefined
    ? goTo(state, turned, draft.focus)
    : turned;
}

/** Lays a tile at the cursor and advances it. Two tiles in one column set the direction to down. */
function lay(state: State, draft: Draft, slot: number, tile: string): Draft {
  const { cursor: square, laid, focus } = draft;
  if (square === undefined) return { ...draft, picked: draft.picked === slot ? undefined : slot };
  if (tile === BLANK) return { ...draft, naming: slot };
  const isDown = laid[0] ? laid[0].square % SIDE === square % SIDE : draft.isDown;
  const next = { laid: [...laid, { square, tile, slot }], isDown, focus };
  // A player who picked the tile before the square will pick the next square too, so no cursor.
  return draft.picked === slot ? next : goTo(state, next, square);
}

function takeBack(draft: Draft, square: number): Draft {
  const laid = draft.laid.filter((each) => each.square !== square);
  return { laid, cursor: square, isDown: draft.isDown, focus: draft.focus };
}

function tapSquare(state: State, before: Draft, square: number): Draft {
  const draft = { ...before, focus: square, naming: undefined };
  const { picked, cursor, laid } = draft;
  if (isLaid(draft, square)) return takeBack(draft, square);
  if (picked !== undefined)
    return lay(state, goTo(state, draft, square), picked, rackOf(state).charAt(picked));
  const isAgain = square === cursor || (square === before.focus && laid.length === 0);
  return isAgain ? turn(state, draft) : goTo(state, draft, square);
}

function tapSlot(state: State, draft: Draft, slot: number): Draft | undefined {
  const { swapping } = draft;
  const tile = rackOf(state)[slot];
  if (tile === undefined || !isHeld(draft, slot)) return undefined;
  if (!swapping) return lay(state, { ...draft, naming: undefined }, slot, tile);
  const others = swapping.filter((each) => each !== slot);
  return { ...draft, swapping: others.length < swapping.length ? others : [...swapping, slot] };
}

/** Handles a typed key. A letter that is not in the rack uses a blank. */
function pressKey(set: TileSet, state: State, draft: Draft, key: string): Draft | undefined {
  const last = draft.laid[draft.laid.length - 1];
  if (key === "Backspace") return last && takeBack(draft, last.square);
  if (!isLetter(set, key) && key !== BLANK) return undefined;
  const letter = letterOf(set, key);
  if (draft.naming !== undefined) return lay(state, draft, draft.naming, asBlank(set, letter));
  if (draft.passed && letterOf(set, draft.passed.charAt(0)) === letter)
    return { ...draft, passed: draft.passed.slice(1) };
  const slotOf = (tile: string) =>
    [...rackOf(state)].findIndex(
      (each, slot) => each === tile && isHeld(draft, slot) && !draft.swapping?.includes(slot),
    );
  if (slotOf(letter) >= 0) return tapSlot(state, draft, slotOf(letter));
  const hasBlank = slotOf(BLANK) >= 0 && !draft.swapping && draft.cursor !== undefined;
  return hasBlank ? lay(state, draft, slotOf(BLANK), asBlank(set, letter)) : draft;
}

function pressButton(set: TileSet, state: State, draft: Draft, id: string): Draft | undefined {
  if (id === "turn") return turn(state, draft);
  if (id === "swap") return { laid: [], swapping: [] };
  if (id === "cancel" && draft.naming !== undefined) return { ...draft, naming: undefined };
  return id === "cancel" || id === "takeBack" ? NO_DRAFT : pressKey(set, state, draft, id);
}

/** Returns the draft after an input, or undefined if the input has no effect. */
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
    const hasMoved = focus !== undefined && focus !== draft.focus;
    const from = hasMoved ? goTo(state, { ...draft, focus }, focus) : draft;
    return pressKey(set, state, from, key);
  }
  if (focus !== undefined) return tapSquare(state, draft, focus);
  return cell === undefined ? undefined : tapSlot(state, draft, cell - FIRST_SLOT);
}
