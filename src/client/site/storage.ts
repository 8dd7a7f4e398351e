import type { TutorialStorage } from "../index";
import { mergeProgress } from "../index";

let onFailure = () => {};
/** What could not be written, and what the browser held at the time. */
let unsaved: { text: string | null; stored: string | null } | undefined;

export function whenSavingFails(action: () => void): void {
  onFailure = action;
}

/** Takes the result of one of the tutorial's writes. */
export function expectSaved(wasSaved: boolean): void {
  if (!wasSaved) onFailure();
}

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The browser's storage. Where that is blocked or full, progress lasts until the page closes. */
export const storage: TutorialStorage = {
  getItem(key) {
    const stored = read(key);
    if (!unsaved) return stored;
    // Another tab may have had room to write.
    unsaved = { text: mergeProgress(unsaved.stored, unsaved.text, stored) ?? null, stored };
    return unsaved.text;
  },
  setItem(key, value) {
    try {
      localStorage.setItem(key, value);
      unsaved = undefined;
    } catch {
      unsaved = { text: value, stored: read(key) };
      onFailure();
    }
  },
};
