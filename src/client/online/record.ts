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
  seen: MoveOutcome[];
  sealed?: string;
  /** The half-made move. */
  draft?: unknown;
  isOver?: boolean;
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
  /** Only the host's record has this. `token` claims the room's name at the broker. */
  host?: { token: string; guests: (Seat & { isReady: boolean })[] };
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
    ...(room === undefined && { host: { token: randomId(), guests: [] } }),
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

/** Returns false if the browser's storage is blocked or full. */
export function saveRecord(record: RoomRecord): boolean {
  const text = JSON.stringify({ ...record, savedAt: Date.now() });
  try {
    localStorage.setItem(PREFIX + record.room, text);
    unsaved.delete(record.room);
    return true;
  } catch {
    unsaved.set(record.room, text);
    return false;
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

/** Makes room for a new game, by removing the finished games and those that were left long ago. */
export function removeOldRecords(): void {
  for (const { room, savedAt, progress } of listRecords())
    if (progress?.isOver || Date.now() - savedAt > KEPT_MILLISECONDS)
      localStorage.removeItem(PREFIX + room);
}
