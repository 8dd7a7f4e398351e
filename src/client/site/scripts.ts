// Loads parts of the site when they are needed. A page opened from a file cannot use `fetch`.
import type { LanguageData } from "../api/types";
import type { AnyTranslator } from "../index";
import { translatorOf } from "../index";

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

export async function loadTexts(language: string): Promise<{ language: string; t: AnyTranslator }> {
  if (!texts[language]) await loadScript(`texts/${language}`);
  return { language, t: translatorOf(texts[language] as LanguageData) };
}
