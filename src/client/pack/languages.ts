import type { LanguageTraits, Pack } from "../api/types";

declare const MANGALA_PACK: Pack;

/** The site's pack.js has only each language's traits, and loads the texts that it needs. */
export const LANGUAGE_DATA: Pack["languages"] = MANGALA_PACK.languages;
export const LANGUAGE_TRAITS: [LanguageTraits, ...LanguageTraits[]] = LANGUAGE_DATA;
