declare const MANGALA_PACK: { engineData?: unknown };

/** What a built-in engine needs from the pack's files, such as a word list. */
export const ENGINE_DATA: unknown = MANGALA_PACK.engineData;
