// A game as it is stored, and the way back from that.

import { isSameJson } from "../api/json";
import type { Move, MoveOutcome } from "../index";
import { getRulings } from "../index";
import type { Table } from "./match";
import { Match } from "./match";

export interface MatchRecord {
  moves: Move[];
  /** Milliseconds, by player. */
  spent: number[];
  seed?: number;
  table: Table;
  id?: string;
  /** By a move's index, which of its `getRulings` was played. */
  rulings?: Record<number, number>;
}

export function recordOf(match: Match): MatchRecord {
  const { history, seed, table, id, rulings } = match;
  const spent = match.players.map((player) => Math.round(match.millisecondsSpent(player)));
  return { moves: history.map(({ move }) => move), spent, seed, table, id, rulings };
}

/** `fixed` replaces the record's table. Undefined if the text is damaged. */
export function parseRecord(text: string, fixed: Table | undefined): MatchRecord | undefined {
  try {
    const { moves, spent, table, ...rest } = JSON.parse(text);
    return {
      ...rest,
      moves: [...moves],
      spent: [...spent].map((milliseconds) => Number(milliseconds) || 0),
      table: fixed ?? { seats: table.seats, bots: [...table.bots] },
    };
  } catch {
    return undefined;
  }
}

/** Whether the record is of this very game, as it stands or as it stood earlier. */
export function isPartOf({ moves, seed, id }: MatchRecord, match: Match): boolean {
  const isSameGame = seed === match.seed && (id ?? match.id) === match.id;
  return isSameGame && moves.every((move, index) => move === match.history[index]?.move);
}

/** The ways that the next move may have gone, the likeliest first. Throws if it is illegal. */
function waysOf(match: Match, { moves, rulings }: MatchRecord): MoveOutcome[] {
  const index = match.history.length;
  const move = moves[index] as Move;
  const [today, ways] = [match.outcomeOf(move), getRulings(match.board, move)];
  const noted = ways[rulings?.[index] ?? -1];
  if (noted) return [noted];
  const all = [today, ...ways.filter(({ board }) => !isSameJson(board, today.board))];
  // Chance follows at once, so a record hardly ever ends where chance is due.
  const settled = all.filter(({ awaitsChance }) => !awaitsChance);
  return index === moves.length - 1 && settled.length > 0 ? settled : all;
}

/** Plays the rest of the record. Where it does not note a ruling, the later moves tell which it was. */
function replay(match: Match, record: MatchRecord): boolean {
  const { history } = match;
  try {
    while (history.length < record.moves.length) {
      const [ways, length] = [waysOf(match, record), history.length];
      const last = ways.pop() as MoveOutcome;
      for (const way of ways) {
        match.append(way);
        if (replay(match, record)) return true;
        history.length = length;
      }
      match.append(last);
    }
    return true;
  } catch {
    return false;
  }
}

/** Undefined if the record no longer fits the rules. */
export function restoreMatch(record: MatchRecord): Match | undefined {
  const match = new Match(record.table, record.seed, record.id);
  if (!replay(match, record)) return undefined;
  match.advanceClocks(record.spent);
  return match;
}
