import type { Lesson, Pack } from "../api/types";

declare const MANGALA_PACK: Pack;

export const PUZZLES: Lesson[] = MANGALA_PACK.puzzles;
