import { PACK } from "../pack/data";
import { mergeProgress } from "./merge_progress";
import type { Saved } from "./progress_format";
import { FORMAT, isNewer, parseSaved } from "./progress_format";

/** `localStorage` fits this interface. */
export interface TutorialStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
}

/** React Native's `AsyncStorage` fits this interface. */
export interface AsyncTutorialStorage {
  getItem(key: string): Promise<string | null | undefined>;
  setItem(key: string, value: string): Promise<unknown>;
}

/** Everything about one pack is one JSON object under this key. */
export const STORAGE_KEY: string = `mangala:${PACK.id}`;

/** Throws if the storage cannot be read. */
function parse(storage: TutorialStorage): Saved {
  const text = storage.getItem(STORAGE_KEY);
  // A promise would be taken for damaged data, and the stored progress would be overwritten.
  if (text && typeof text !== "string")
    throw new TypeError("An asynchronous storage needs preloadStorage");
  return parseSaved(text);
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

function notifyWatchers(): void {
  for (const watcher of Array.from(watchers)) watcher();
}

/** Calls `watcher` after each write. Returns a function that unsubscribes. */
export function watchProgress(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** False if the storage is blocked or full, or holds a newer format, which is never overwritten. */
export function save(storage: TutorialStorage, changes: Saved): boolean {
  try {
    const saved = parse(storage);
    if (isNewer(saved)) return false;
    storage.setItem(STORAGE_KEY, JSON.stringify({ ...saved, ...changes, format: FORMAT }));
  } catch {
    return false;
  }
  notifyWatchers();
  return true;
}

/**
 * Reads an asynchronous storage, and writes through to it in order from then on. Each write first
 * merges in what has been stored meanwhile, for example by another tab.
 */
export function preloadStorage(storage: AsyncTutorialStorage): Promise<TutorialStorage> {
  const inMemory = (initial: string | null | undefined) => {
    let [stored, text] = [initial, initial];
    let writes: Promise<unknown> = Promise.resolve();
    async function writeThrough(): Promise<void> {
      // This rejects if the storage cannot be read, so its content is not overwritten.
      const latest = await storage.getItem(STORAGE_KEY);
      const local = text;
      const merged = mergeProgress(stored, latest, local);
      [stored, text] = [latest, merged];
      if (merged !== local) notifyWatchers();
      if (!merged || merged === latest) return;
      await storage.setItem(STORAGE_KEY, merged);
      stored = merged;
    }
    return {
      getItem: () => text,
      setItem(_key: string, value: string) {
        text = value;
        writes = writes.then(writeThrough).catch(() => undefined);
      },
    };
  };
  return storage.getItem(STORAGE_KEY).then(inMemory, () => inMemory(null));
}
