// Saves and restores games. A game is paused while another page is open, and survives a reload.
// All tabs share the saved game, so a tab reads what other tabs have saved before it writes.
import { getSetting, START, setSetting } from "../index";
import type { Table } from "./match";
import { Match, playersOn } from "./match";
import { isPartOf, parseRecord, recordOf, restoreMatch } from "./match_record";
import { expectSaved, storage } from "./storage";

export type Mode = "practice" | "two-players" | "table";

interface Slot {
  match: Match | undefined;
  /** The stored text, as this tab last read or wrote it. */
  stored: string;
  /** True if `stored` holds a game that cannot be restored. */
  isUnreadable: boolean;
}

const slots: Partial<Record<Mode, Slot>> = {};

/** The fixed players of a mode. Undefined for "table", where the user chooses the players. */
function tableOf(mode: Mode): Table | undefined {
  const players = playersOn(START.board);
  const bots = mode === "practice" ? players.filter((player) => player !== START.player) : [];
  return mode === "table" ? undefined : { seats: players.length, bots };
}

function newMatch(mode: Mode): Match | undefined {
  const table = tableOf(mode);
  return table && new Match(table);
}

const read = (mode: Mode) => getSetting(storage, `game:${mode}`) ?? "";

function write(mode: Mode, slot: Slot, text: string): void {
  if (text === slot.stored) return;
  if (slot.isUnreadable) expectSaved(setSetting(storage, `unreadable:${mode}`, slot.stored));
  expectSaved(setSetting(storage, `game:${mode}`, text));
  slot.stored = read(mode);
  slot.isUnreadable = false;
}

function latestSlot(mode: Mode): Slot {
  const [slot, stored] = [slots[mode], read(mode)];
  if (slot?.stored === stored) return slot;
  const record = parseRecord(stored, tableOf(mode));
  if (slot?.match && record && isPartOf(record, slot.match)) {
    slot.stored = stored;
    // Another tab may have overwritten newer moves before seeing them. If so, save them again.
    if (record.moves.length < slot.match.history.length)
      write(mode, slot, JSON.stringify(recordOf(slot.match)));
    else slot.match.advanceClocks(record.spent);
    return slot;
  }
  const restored = record && restoreMatch(record);
  const isUnreadable = stored !== "" && !restored;
  slots[mode] = { match: restored ?? newMatch(mode), stored, isUnreadable };
  return slots[mode];
}

/** Returns the latest game from any tab, or undefined if the players are not chosen yet. */
export function openMatch(mode: Mode, chosen?: Table): Match | undefined {
  const slot = latestSlot(mode);
  slot.match ??= chosen && new Match(chosen);
  return slot.match;
}

/** Only a person's move may overwrite an unreadable save, since bots and chance move unasked. */
const hasPersonMoved = ({ history, table }: Match) =>
  history.some(({ mover, byChance }) => !byChance && !table.bots.includes(mover));

export function saveMatch(mode: Mode): void {
  const slot = latestSlot(mode);
  const { match } = slot;
  if (!match?.last) return;
  const isWanted = !slot.isUnreadable || mode === "table" || hasPersonMoved(match);
  if (isWanted) write(mode, slot, JSON.stringify(recordOf(match)));
}

export function dropMatch(mode: Mode): void {
  const slot = latestSlot(mode);
  if (!slot.isUnreadable) write(mode, slot, "");
  slot.match = newMatch(mode);
}
