// The one JSON object in which progress is stored.

export const FORMAT = 1;

export interface Saved {
  format?: unknown;
  completed?: unknown;
  review?: unknown;
  bannerHidden?: unknown;
  gamePlayed?: unknown;
  hints?: unknown;
  settings?: unknown;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Damaged data counts as none. */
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
