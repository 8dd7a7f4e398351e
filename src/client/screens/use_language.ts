import { useRef } from "react";
import type { LanguageData } from "../api/types";
import type { Language, Voice } from "../index";
import { matchLanguage, translatorOf } from "../index";
import { useLoaded } from "./hooks";

const voices = new Map<Language, Voice>();

/**
 * Loads a language, if one is asked for. Until it arrives, and if it cannot be loaded, the language
 * before it stays. If the first language cannot be loaded, the source language stands in.
 */
export function useLanguage(
  wanted: Language | undefined,
  load: (code: Language) => Promise<LanguageData>,
): Voice | undefined {
  const shown = useRef<Voice | undefined>(undefined);
  async function voiceOf(language: Language): Promise<Voice> {
    const voice = voices.get(language) ?? { language, t: translatorOf(await load(language)) };
    voices.set(language, voice);
    return voice;
  }
  const latest = useLoaded(
    wanted ?? "",
    async () => wanted && voiceOf(wanted).catch(() => shown.current ?? voiceOf(matchLanguage([]))),
  );
  shown.current = (wanted && voices.get(wanted)) || latest || undefined;
  return shown.current;
}
