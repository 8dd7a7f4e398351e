// What a browser stores about each game with friends. The record holds the player's private key, so
// it is kept apart from the learner's progress, which an app may send elsewhere.
import { STORAGE_KEY } from "../api/storage";
import type { Move, MoveOutcome } from "../pack/types";
import { createKeys, hashOf, randomId } from "./crypto";
import type { Seat, Table } from "./messages";

import type { Vote } from "./votes";

const FORMAT = 1;
const PREFIX = `${STORAGE_KEY}:friend:`;
const KEPT_MILLISECONDS = 90 * 24 * 60 * 60 * 1000;

export type Choice = { move: Move; spent: number } | "roll" | "outOfTime";

export interface Progress {
  table: Table;
  /** The votes that some player may still lack. */
  votes: Vote[];
  /** The time on each player's clock, in milliseconds. */
  spent: number[];
  /** Without secrets: every move, and the hash of each player's part of the next roll. */
  moves: Move[];
  commits: string[];
  /** With secrets: every move as this player saw it, and the whole game as the dealer sealed it. */
  outcomes: MoveOutcome[];
  sealed?: string;
  /** The half-made move. */
  draft?: unknown;
  /** What the player has decided to do. It is kept until it has become a vote. */
  choice?: Choice | undefined;
  isOver?: boolean;
  /** The keys of the other players who have said that their game is over too. */
  finished: string[];
}

export interface RoomRecord {
  format: number;
  room: string;
  savedAt: number;
  seat: Seat;
  privateKey: string;
  /** The player's secret part of the next roll. */
  share: string;
  isReady: boolean;
  /** Only the host's record has this. `token` claims the room's name at the broker, and `removed` lists keys. */
  host?: { token: string; guests: (Seat & { isReady: boolean })[]; removed: string[] };
  /** Absent until the game has started. */
  progress?: Progress;
}

/** A room is named after its host's key, so the link itself says whose table to trust. */
export const roomOf = async (hostKey: string) => (await hashOf(hostKey)).slice(0, 32);

export const isRoom = (text: string) => /^[0-9a-f]{32}$/.test(text);

/** Without a `room`, the player is the host of a new room. */
export async function createRecord(nickname: string, room?: string): Promise<RoomRecord> {
  const [{ publicKey, privateKey }, share] = [await createKeys(), randomId()];
  return {
    ...{ format: FORMAT, savedAt: Date.now(), privateKey, share, isReady: false },
    room: room ?? (await roomOf(publicKey)),
    seat: { nickname, key: publicKey, commit: await hashOf(share) },
    ...(room === undefined && { host: { token: randomId(), guests: [], removed: [] } }),
  };
}

/** Records that the browser has refused to store. They last until the page closes. */
const unsaved = new Map<string, string>();

export function storedText(room: string): string | null {
  try {
    return unsaved.get(room) ?? localStorage.getItem(PREFIX + room);
  } catch {
    return null;
  }
}

/** "outdated" means that the write has failed, and that a reload would bring back an older record. */
export type Saving = "saved" | "unsaved" | "outdated";

function isStored(room: string): boolean {
  try {
    return localStorage.getItem(PREFIX + room) !== null;
  } catch {
    return false;
  }
}

export function saveRecord(record: RoomRecord): Saving {
  const text = JSON.stringify({ ...record, savedAt: Date.now() });
  try {
    localStorage.setItem(PREFIX + record.room, text);
    unsaved.delete(record.room);
    return "saved";
  } catch {
    unsaved.set(record.room, text);
    return isStored(record.room) ? "outdated" : "unsaved";
  }
}

/** A record that is damaged, or in a newer format, is "unreadable", and is never overwritten. */
export function loadRecord(room: string): RoomRecord | "unreadable" | undefined {
  const text = storedText(room);
  if (text === null) return undefined;
  try {
    const record: RoomRecord = JSON.parse(text);
    return record.format === FORMAT && record.seat.key ? record : "unreadable";
  } catch {
    return "unreadable";
  }
}

/** The readable records, newest first. */
export function listRecords(): RoomRecord[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => loadRecord(key.slice(PREFIX.length)))
      .filter((record) => typeof record === "object")
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** The players who may still need the last move from this browser. The host passes it on to all. */
export function unfinishedSeats({ seat, host, progress }: RoomRecord): Seat[] {
  const { seats = [], hostKey } = progress?.table ?? {};
  const served = seats.filter(({ key }) => (host ? key !== seat.key : key === hostKey));
  return served.filter(({ key }) => !progress?.finished.includes(key));
}

export const isFinished = (record: RoomRecord): boolean =>
  record.progress?.isOver === true && unfinishedSeats(record).length === 0;

/** Makes room for a new game, by removing the finished games and those that were left long ago. */
export function removeOldRecords(): void {
  for (const record of listRecords())
    if (isFinished(record) || Date.now() - record.savedAt > KEPT_MILLISECONDS)
      localStorage.removeItem(PREFIX + record.room);
}
