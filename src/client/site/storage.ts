import type { TutorialStorage } from "../index";
import { mergeProgress } from "../index";

/** After a failed write: the text that was not saved, and what localStorage held at the time. */
let unsaved: { text: string | null; stored: string | null } | undefined;

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Wraps localStorage. If storage is blocked or full, progress lasts until the page closes. */
export const browserStorage: TutorialStorage = {
  getItem(key) {
    const stored = read(key);
    if (!unsaved) return stored;
    // Merges in any progress that another tab has managed to save since.
    unsaved = { text: mergeProgress(unsaved.stored, unsaved.text, stored) ?? null, stored };
    return unsaved.text;
  },
  setItem(key, value) {
    try {
      localStorage.setItem(key, value);
      unsaved = undefined;
    } catch (error) {
      unsaved = { text: value, stored: read(key) };
      throw error;
    }
  },
};
