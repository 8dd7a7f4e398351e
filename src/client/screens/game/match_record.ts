// Converts a game to a record that can be saved, and restores a game from a record.

import { isSameJson } from "../../api/json";
import type { Move, MoveOutcome } from "../../index";
import { getRulings, viewDraft } from "../../index";
import type { Table } from "./match";
import { Match } from "./match";

export interface MatchRecord {
  moves: Move[];
  /** The time that each player has used, in milliseconds. */
  spent: number[];
  seed?: number;
  table: Table;
  id?: string;
  /** Maps a move's index to the index of its actual outcome in `getRulings`. */
  rulings?: Record<number, number>;
  draft?: unknown;
}

export function recordOf(match: Match): MatchRecord {
  const { history, seed, table, id, rulings, draft } = match;
  const spent = match.players.map((player) => Math.round(match.millisecondsSpent(player)));
  return { moves: history.map(({ move }) => move), spent, seed, table, id, rulings, draft };
}

/** Returns undefined if the text is corrupt. `usual` stands in for a missing table. */
export function parseRecord(text: string, usual: Table | undefined): MatchRecord | undefined {
  try {
    const { moves, spent, table, ...rest } = JSON.parse(text);
    const { seats, bots } = table ?? usual;
    return {
      ...rest,
      moves: [...moves],
      spent: [...spent].map((milliseconds) => Number(milliseconds) || 0),
      table: { ...table, seats, bots: [...bots] },
    };
  } catch {
    return undefined;
  }
}

/** Whether the record is of this same match, in its current state or an earlier state. */
export function isPartOf({ moves, seed, id }: MatchRecord, match: Match): boolean {
  const isSameGame = seed === match.seed && (id ?? match.id) === match.id;
  return isSameGame && moves.every((move, index) => move === match.history[index]?.move);
}

/** The possible outcomes of the record's next move, likeliest first. Throws if it is illegal. */
function waysOf(match: Match, { moves, rulings }: MatchRecord): MoveOutcome[] {
  const index = match.history.length;
  const move = moves[index] as Move;
  const [today, ways] = [match.outcomeOf(move), getRulings(match.board, move)];
  const noted = ways[rulings?.[index] ?? -1];
  if (noted) return [noted];
  const all = [today, ...ways.filter(({ board }) => !isSameJson(board, today.board))];
  // Chance moves at once, so for the last move prefer outcomes that do not wait for chance.
  const settled = all.filter(({ awaitsChance }) => !awaitsChance);
  return index === moves.length - 1 && settled.length > 0 ? settled : all;
}

/** Plays the remaining moves. Where no ruling was saved, tries each until the later moves fit. */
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

/** A draft that today's engine cannot show is dropped, and the game is kept. */
function usableDraft({ board, mover: player = 0 }: Match, draft: unknown): unknown {
  try {
    return viewDraft({ board, player }, { draft }) && draft;
  } catch {
    return undefined;
  }
}

/** Takes the clocks and the half-made move from a record that has the same moves as the match. */
export function takeIn(match: Match, record: MatchRecord): void {
  match.advanceClocks(record.spent);
  match.draft = usableDraft(match, record.draft);
}

/** Returns undefined if the record's moves are not legal under the current rules. */
export function restoreMatch(record: MatchRecord): Match | undefined {
  const match = new Match(record.table, record.seed, record.id);
  if (!replay(match, record)) return undefined;
  takeIn(match, record);
  return match;
}
