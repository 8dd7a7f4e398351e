// Loads parts of the site when they are needed. A page opened from a file cannot use `fetch`.
import type { LanguageData } from "../api/types";

/** Rejects with an `Event` if the script cannot be loaded. */
export function loadScript(name: string): Promise<unknown> {
  const script = document.createElement("script");
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { src: `${name}.js`, onload, onerror }));
  }).finally(() => script.remove());
}

/** The scripts in texts/ add their language here. */
const texts: Record<string, LanguageData> = {};
Object.assign(globalThis, { MANGALA_TEXTS: texts });

export const loadTexts = (language: string) =>
  loadScript(`texts/${language}`).then(() => texts[language] as LanguageData);
