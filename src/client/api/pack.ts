// `generate` replaces this module with one that holds a pack's data and the unions of its ids.
// This one gives the same names their widest types, so that the rest compiles without a pack.
import type { Pack } from "./types";

export type RuleId = string;
export type LessonTask = string;
export type Language = string;
export type TextKey = string;
export type TextArguments = Record<never, never>;

declare const MANGALA_PACK: Pack;

export const PACK: Pack = MANGALA_PACK;
