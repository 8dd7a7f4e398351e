import type { TutorialStorage } from "tutorial";

let onFailure = () => {};
let unsaved: string | undefined;

export function whenSavingFails(action: () => void): void {
  onFailure = action;
}

/** Takes the result of one of the tutorial's writes. */
export function expectSaved(wasSaved: boolean): void {
  if (!wasSaved) onFailure();
}

/** The browser's storage. Where that is blocked or full, progress lasts until the page closes. */
export const storage: TutorialStorage = {
  getItem(key) {
    try {
      return unsaved ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    try {
      localStorage.setItem(key, value);
      unsaved = undefined;
    } catch {
      unsaved = value;
      onFailure();
    }
  },
};
