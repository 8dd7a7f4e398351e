import type { LanguageTraits, Pack } from "../api/types";

declare const MANGALA_PACK: Pack;

export const LANGUAGE_DATA: Pack["languages"] = MANGALA_PACK.languages;
export const LANGUAGE_TRAITS: [LanguageTraits, ...LanguageTraits[]] = LANGUAGE_DATA;
