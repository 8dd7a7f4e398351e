// The one JSON object in which progress is stored.
import { isObject } from "./json";

export const FORMAT = 1;

export interface Saved {
  format?: unknown;
  completed?: unknown;
  read?: unknown;
  review?: unknown;
  bannerHidden?: unknown;
  gamePlayed?: unknown;
  hints?: unknown;
  settings?: unknown;
}

/** Damaged data is treated as no progress. */
export function parseSaved(text: string | null | undefined): Saved {
  try {
    const saved: unknown = JSON.parse(text ?? "{}");
    return isObject(saved) ? saved : {};
  } catch {
    return {};
  }
}

export function isNewer(saved: Saved): boolean {
  return typeof saved.format === "number" && saved.format > FORMAT;
}
