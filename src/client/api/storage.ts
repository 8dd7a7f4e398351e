import { PACK } from "./pack_data";

/** `localStorage` is one. */
export interface TutorialStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
}

/** React Native's `AsyncStorage` is one. */
export interface AsyncTutorialStorage {
  getItem(key: string): Promise<string | null | undefined>;
  setItem(key: string, value: string): Promise<unknown>;
}

/** Everything about one pack is one JSON object under this key. */
export const STORAGE_KEY: string = `mangala:${PACK.id}`;

const FORMAT = 1;

export interface Saved {
  format?: unknown;
  completed?: unknown;
  review?: unknown;
  bannerHidden?: unknown;
  gamePlayed?: unknown;
  hints?: unknown;
  settings?: unknown;
}

/** Damaged data counts as none. A storage that cannot be read throws. */
function parse(storage: TutorialStorage): Saved {
  const text = storage.getItem(STORAGE_KEY);
  // A promise would read as damage, and what it holds would be overwritten.
  if (text && typeof text !== "string")
    throw new TypeError("An asynchronous storage needs preloadStorage");
  try {
    const saved: unknown = JSON.parse(text ?? "{}");
    return typeof saved === "object" && saved !== null && !Array.isArray(saved) ? saved : {};
  } catch {
    return {};
  }
}

function isNewer(saved: Saved): boolean {
  return typeof saved.format === "number" && saved.format > FORMAT;
}

export function load(storage: TutorialStorage): Saved {
  try {
    const saved = parse(storage);
    return isNewer(saved) ? {} : saved;
  } catch {
    return {};
  }
}

const watchers = new Set<() => void>();

/** Calls back after each write, until the function that it returns is called. */
export function watchProgress(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** False if the storage is blocked or full, or holds a newer format, which is left as it is. */
export function save(storage: TutorialStorage, changes: Saved): boolean {
  try {
    const saved = parse(storage);
    if (isNewer(saved)) return false;
    storage.setItem(STORAGE_KEY, JSON.stringify({ ...saved, ...changes, format: FORMAT }));
  } catch {
    return false;
  }
  for (const watcher of Array.from(watchers)) watcher();
  return true;
}

/** Reads an asynchronous storage once, and writes through to it in order from then on. Call it once. */
export function preloadStorage(storage: AsyncTutorialStorage): Promise<TutorialStorage> {
  const inMemory = (initial: string | null | undefined, writesThrough: boolean) => {
    let text = initial;
    let writes: Promise<unknown> = Promise.resolve();
    return {
      getItem: () => text,
      setItem(key: string, value: string) {
        text = value;
        if (writesThrough)
          writes = writes.then(() => storage.setItem(key, value)).catch(() => undefined);
      },
    };
  };
  // What could not be read must not be overwritten.
  return storage.getItem(STORAGE_KEY).then(
    (text) => inMemory(text, true),
    () => inMemory(null, false),
  );
}
