// A game waits, with its clocks stopped, while another page is open and across a reload. Every tab
// shares the stored game, so a tab takes in what the others have stored before it writes.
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
  /** That text is a game which cannot be restored. */
  isUnreadable: boolean;
}

const slots: Partial<Record<Mode, Slot>> = {};

/** Undefined where the players choose. */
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
    // A write takes a moment to reach other tabs, and one of them may have written in that moment.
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

/** The latest game of any tab. Undefined until the players are chosen. */
export function openMatch(mode: Mode, chosen?: Table): Match | undefined {
  const slot = latestSlot(mode);
  slot.match ??= chosen && new Match(chosen);
  return slot.match;
}

/** Chance and the bots move merely because the page is open. */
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
