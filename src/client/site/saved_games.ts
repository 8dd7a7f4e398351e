// A game waits, with its clocks stopped, while another page is open and across a reload.
import { getSetting, setSetting } from "tutorial";
import { Match } from "./match";
import { expectSaved, storage } from "./storage";

export type Mode = "practice" | "two-players";

const matches: Partial<Record<Mode, Match>> = {};

export function openMatch(mode: Mode): Match {
  matches[mode] ??= Match.restore(getSetting(storage, `game:${mode}`));
  return matches[mode];
}

export function saveMatch(mode: Mode): void {
  const match = matches[mode];
  if (match?.last) expectSaved(setSetting(storage, `game:${mode}`, match.saved));
}

export function dropMatch(mode: Mode): void {
  if (matches[mode]?.last) expectSaved(setSetting(storage, `game:${mode}`, ""));
  matches[mode] = new Match();
}
