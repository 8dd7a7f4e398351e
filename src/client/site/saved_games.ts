// A game waits, with its clocks stopped, while another page is open and across a reload.
import { getSetting, START, setSetting } from "tutorial";
import type { Table } from "./match";
import { Match, playersOn } from "./match";
import { expectSaved, storage } from "./storage";

export type Mode = "practice" | "two-players" | "table";

const matches: Partial<Record<Mode, Match | undefined>> = {};

/** Undefined where the players choose. */
function tableOf(mode: Mode): Table | undefined {
  const players = playersOn(START.board);
  const bots = mode === "practice" ? players.filter((player) => player !== START.player) : [];
  return mode === "table" ? undefined : { seats: players.length, bots };
}

/** Undefined until the players are chosen. */
export function openMatch(mode: Mode, chosen?: Table): Match | undefined {
  const table = chosen ?? tableOf(mode);
  matches[mode] ??=
    Match.restore(getSetting(storage, `game:${mode}`), table) ?? (table && new Match(table));
  return matches[mode];
}

export function saveMatch(mode: Mode): void {
  const match = matches[mode];
  if (match?.last) expectSaved(setSetting(storage, `game:${mode}`, match.saved));
}

export function dropMatch(mode: Mode): void {
  if (matches[mode]?.last) expectSaved(setSetting(storage, `game:${mode}`, ""));
  const table = tableOf(mode);
  matches[mode] = table && new Match(table);
}
